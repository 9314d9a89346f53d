//go:build unix

package enginetest

import (
	"bytes"
	"encoding/json"
	"fmt"
	"net"
	"net/http"
	"os/exec"
	"path/filepath"
	"testing"
)

// webKit speaks WebDriver to WebKitGTK's MiniBrowser.
type webKit struct{ url string }

type object = map[string]any

func miniBrowsers() []string {
	debian, _ := filepath.Glob("/usr/lib/*/webkit*gtk-*/MiniBrowser") // the patterns are sound
	fedora, _ := filepath.Glob("/usr/libexec/webkit*gtk-*/MiniBrowser")
	return append(debian, fedora...)
}

func startWebKit(t *testing.T, how launch) driver {
	free, err := net.Listen("tcp", "127.0.0.1:0")
	check(t, err)
	port := free.Addr().(*net.TCPAddr).Port
	free.Close()
	spawn(t, exec.Command(how.programs[0], "-a", "-s", "-screen 0 1280x1024x24", how.programs[1], "--host=127.0.0.1", fmt.Sprint("--port=", port)),
		"WEBKIT_DISABLE_COMPOSITING_MODE=1", "NO_AT_BRIDGE=1") // without a GPU, compositing is slow

	args := []string{"--automation"}
	if how.older {
		args = append(args, "--features=-PopoverAttribute,-UsesBackForwardCache")
	}
	capabilities := object{
		"webkitgtk:browserOptions": object{"binary": how.programs[2], "args": args},
		"proxy":                    object{"proxyType": "manual", "httpProxy": how.proxy, "sslProxy": how.proxy, "noProxy": []string{"127.0.0.1"}},
	}
	w := webKit{fmt.Sprintf("http://127.0.0.1:%d/session", port)}
	var session struct{ SessionID string }
	check(t, eventually(func() error { return w.post("", object{"capabilities": object{"alwaysMatch": capabilities}}, &session) }))
	w.url += "/" + session.SessionID
	check(t, w.post("/window/rect", object{"width": 500, "height": 900}, new(any)))
	return w
}

func (w webKit) post(path string, params object, result any) error {
	body, _ := json.Marshal(params) // plain values cannot fail
	client := http.Client{Timeout: timeout}
	response, err := client.Post(w.url+path, "application/json", bytes.NewReader(body))
	if err != nil {
		return err
	}
	defer response.Body.Close()
	var answer struct{ Value json.RawMessage }
	if err := json.NewDecoder(response.Body).Decode(&answer); err != nil {
		return err
	}
	if response.StatusCode != http.StatusOK {
		return fmt.Errorf("%s: %s", path, answer.Value)
	}
	return json.Unmarshal(answer.Value, result)
}

func (w webKit) open(url string) error { return w.post("/url", object{"url": url}, new(any)) }

func (w webKit) click(x, y int) error {
	return w.post("/actions", object{"actions": mouseClick(x, y)}, new(any))
}

func (w webKit) evaluate(promise string) (value string, err error) {
	err = w.post("/execute/sync", object{"script": "return " + promise, "args": []any{}}, &value)
	return value, err
}

// mouseClick is a click as both WebDriver protocols write it.
func mouseClick(x, y int) []object {
	return []object{{"type": "pointer", "id": "mouse", "actions": []object{
		{"type": "pointerMove", "x": x, "y": y, "duration": 0}, {"type": "pointerDown", "button": 0}, {"type": "pointerUp", "button": 0},
	}}}
}
