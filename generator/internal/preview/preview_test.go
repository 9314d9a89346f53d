package preview

import (
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"runtime"
	"testing"

	"threebythree/generator/internal/output"
)

func TestAPartOfALargeFileIsServedWithoutReadingItAll(t *testing.T) {
	const size = 16 << 20
	film := filepath.Join(t.TempDir(), "film.mp4")
	if err := os.WriteFile(film, append(make([]byte, size), "end"...), 0o666); err != nil {
		t.Fatal(err)
	}
	server, reply := NewServer(), httptest.NewRecorder()
	server.Update([]output.File{{Path: "film.mp4", Source: film}}, nil)
	request := httptest.NewRequest("GET", "http://localhost/film.mp4", nil)
	request.Header.Set("Range", "bytes=-3")
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	server.ServeHTTP(reply, request)
	runtime.ReadMemStats(&after)
	if used := after.TotalAlloc - before.TotalAlloc; reply.Code != http.StatusPartialContent || reply.Body.String() != "end" || used > size/4 {
		t.Errorf("got %d %.20q, having allocated %d bytes", reply.Code, reply.Body, used)
	}
}
