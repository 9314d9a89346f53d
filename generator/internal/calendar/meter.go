package calendar

import "sync"

// A meter tells Progress how many searches are done. The stock takes no time, so it is not counted.
type meter struct {
	report func(done, total int)

	mu          sync.Mutex
	done, total int
}

func (u update) newMeter(wanted []want) *meter {
	m := &meter{report: func(int, int) {}}
	for _, w := range wanted {
		if !w.mayBeStock {
			m.total++
		}
	}
	if u.Progress != nil && m.total > 0 {
		m.report = u.Progress
	}
	m.report(0, m.total)
	return m
}

// count notes that a slot has been dealt with.
func (m *meter) count(w want) {
	m.mu.Lock()
	defer m.mu.Unlock()
	if !w.mayBeStock {
		m.done++
		m.report(m.done, m.total)
	}
}
