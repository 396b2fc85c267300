package variant

import "reflect"

// deepCopy returns a copy of x that shares none of the slices and maps that can
// be reached through exported fields. Pointers and functions are shared.
func deepCopy[T any](x T) T {
	detach(reflect.ValueOf(&x).Elem(), deepest, false)
	return x
}

// canonical is like deepCopy, but makes each empty slice and map nil, so that
// specs which say the same are deeply equal.
func canonical[T any](x T) T {
	detach(reflect.ValueOf(&x).Elem(), deepest, true)
	return x
}

// deepest ends the walk in a value that contains itself.
const deepest = 12

func detach(v reflect.Value, depth int, dropEmpty bool) {
	if !v.CanSet() || depth == 0 || v.IsZero() {
		return
	}
	if kind := v.Kind(); dropEmpty && (kind == reflect.Slice || kind == reflect.Map) && v.Len() == 0 {
		v.SetZero()
		return
	}
	detached := func(part reflect.Value) reflect.Value {
		clone := reflect.New(part.Type()).Elem()
		clone.Set(part)
		detach(clone, depth-1, dropEmpty)
		return clone
	}
	switch v.Kind() {
	case reflect.Struct:
		for i := range v.NumField() {
			detach(v.Field(i), depth-1, dropEmpty)
		}
	case reflect.Slice:
		v.Set(reflect.AppendSlice(reflect.MakeSlice(v.Type(), 0, v.Len()), v))
		fallthrough
	case reflect.Array:
		for i := range v.Len() {
			detach(v.Index(i), depth-1, dropEmpty)
		}
	case reflect.Map:
		clone := reflect.MakeMap(v.Type())
		for key, value := range v.Seq2() {
			clone.SetMapIndex(key, detached(value))
		}
		v.Set(clone)
	case reflect.Interface:
		v.Set(detached(v.Elem()))
	}
}
