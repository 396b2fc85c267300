package playtest

import (
	"slices"

	"gonum.org/v1/gonum/floats"
)

// A matrix is a square one, by rows. Gonum's would be a fifth of a published site.
type matrix [][]float64

func diagonal(n int, value float64) matrix {
	m := make(matrix, n)
	for i := range m {
		m[i] = make([]float64, n)
		m[i][i] = value
	}
	return m
}

// addSquare adds the product of a vector and its transpose, times a weight.
func (m matrix) addSquare(weight float64, x []float64) {
	for i, row := range m {
		floats.AddScaled(row, weight*x[i], x)
	}
}

func (m matrix) timesVector(x []float64) (product []float64) {
	for _, row := range m {
		product = append(product, floats.Dot(row, x))
	}
	return product
}

func (m matrix) times(other matrix) matrix {
	product := diagonal(len(m), 0)
	for i, row := range m {
		for k, x := range row {
			floats.AddScaled(product[i], x, other[k])
		}
	}
	return product
}

// inverse is by Gauss and Jordan. The matrix must be positive definite, and so needs no pivoting.
func (m matrix) inverse() matrix {
	rows := diagonal(len(m), 1)
	for i := range rows {
		rows[i] = slices.Concat(rows[i], m[i])
	}
	n := len(m)
	for i, pivot := range rows {
		floats.Scale(1/pivot[n+i], pivot)
		for j, row := range rows {
			if j != i {
				floats.AddScaled(row, -row[n+i], pivot)
			}
		}
	}
	for i := range rows {
		rows[i] = rows[i][:n]
	}
	return rows
}
