package site

import (
	"context"
	"encoding/json"
	"syscall/js"
	"time"

	"github.com/fairy/fairy/variant/shelf"
)

// Work answers the calls of a published site, in the worker that static/worker.js begins. It never returns.
//
// That script has left the text of site.json in fairySettings, and is given fairyCall(id, name, body) and fairyCancel(id).
// Each piece of news, and then the answer or the error, goes to the page as a message with the id.
func Work(games *shelf.Shelf) {
	const turns = 4 // which take the one thread in turn, so that a search holds up no other
	var settings Settings
	failure := json.Unmarshal([]byte(js.Global().Get("fairySettings").String()), &settings)
	o, err := settings.Options(games)
	if failure == nil {
		failure = err
	}
	w := &worker{cancels: map[int]context.CancelFunc{}, failure: failure}
	o.Searches, o.Wrap = turns, func(ctx context.Context) context.Context { return attentive{ctx, w} }
	w.site, w.resume = New(o), js.FuncOf(w.endPause)
	w.site.playtestThreads = 1
	js.Global().Set("fairyCall", js.FuncOf(func(_ js.Value, args []js.Value) any {
		ctx, cancel := context.WithCancel(context.Background())
		w.cancels[args[0].Int()] = cancel
		go w.answer(ctx, args[0].Int(), args[1].String(), []byte(args[2].String()))
		return nil
	}))
	js.Global().Set("fairyCancel", js.FuncOf(func(_ js.Value, args []js.Value) any {
		w.end(args[0].Int())
		return nil
	}))
	select {}
}

// A worker has one thread, which no goroutine loses unless it waits, so it needs no lock.
type worker struct {
	site     *Site
	failure  error // of the settings
	cancels  map[int]context.CancelFunc
	listened time.Time
	pause    chan struct{} // while work waits for the browser
	resume   js.Func
}

func (w *worker) end(id int) {
	if cancel := w.cancels[id]; cancel != nil {
		cancel()
		delete(w.cancels, id)
	}
}

func (w *worker) answer(ctx context.Context, id int, name string, body []byte) {
	defer w.end(id)
	post := func(key string, value any) {
		text, err := json.Marshal(value)
		if err != nil {
			key = "error"
			text, _ = json.Marshal(err.Error())
		}
		js.Global().Call("postMessage", map[string]any{"id": id, key: string(text)})
	}
	if w.failure != nil {
		post("error", w.failure.Error())
		return
	}
	w.listened = time.Now()
	answer, err := w.site.Call(ctx, name, body, func(news any) {
		post("news", news)
		w.listen()
	})
	if err != nil {
		post("error", err.Error())
	} else {
		post("answer", answer)
	}
}

// listen now and then waits for the browser, which gets the thread and delivers the page's messages once all goroutines wait.
func (w *worker) listen() {
	const interval = 25 * time.Millisecond
	if w.pause == nil && time.Since(w.listened) > interval {
		w.pause = make(chan struct{})
		js.Global().Call("setTimeout", w.resume)
	}
	if w.pause != nil {
		<-w.pause
	}
}

func (w *worker) endPause(js.Value, []js.Value) any {
	close(w.pause)
	w.pause, w.listened = nil, time.Now()
	return nil
}

// An attentive context listens whenever work asks it whether to go on.
type attentive struct {
	context.Context
	worker *worker
}

func (a attentive) Err() error {
	a.worker.listen()
	return a.Context.Err()
}
