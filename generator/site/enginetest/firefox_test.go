//go:build unix

package enginetest

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
	"time"

	"golang.org/x/net/websocket"
)

// firefox speaks WebDriver BiDi.
type firefox struct {
	socket  *websocket.Conn
	context string
	lastID  int
}

// quiet turns off what Firefox would fetch or send of its own accord.
var quiet = object{
	"services.settings.server":                   "data:,#remote-settings-dummy/v1",
	"datareporting.policy.dataSubmissionEnabled": false,
	"datareporting.healthreport.uploadEnabled":   false,
	"datareporting.usage.uploadEnabled":          false,
	"toolkit.telemetry.unified":                  false,
	"app.normandy.enabled":                       false,
	"browser.newtabpage.enabled":                 false,
	"browser.region.network.url":                 "",
	"browser.safebrowsing.update.enabled":        false,
	"dom.push.connection.enabled":                false,
	"extensions.getAddons.cache.enabled":         false,
	"extensions.systemAddon.update.enabled":      false,
	"media.gmp-manager.updateEnabled":            false,
	"network.captive-portal-service.enabled":     false,
	"network.connectivity-service.enabled":       false,
	"network.dns.disablePrefetch":                true,
	"network.trr.mode":                           5,
	"network.proxy.allow_bypass":                 false,
	"network.proxy.failover_direct":              false,
}

// thrifty spares Firefox frames, spare processes and work on its own window.
var thrifty = object{
	"layout.frame_rate":                                20,
	"dom.ipc.processPrelaunch.enabled":                 false,
	"dom.ipc.processCount.webIsolated":                 1,
	"dom.ipc.keepProcessesAlive.webIsolated.perOrigin": 1,
	"browser.cache.disk.enable":                        false,
	"browser.newtab.preload":                           false,
	"browser.pagethumbnails.capturing_disabled":        true,
	"browser.translations.enable":                      false,
	"places.history.enabled":                           false,
}

func writeProfile(t *testing.T, how launch) string {
	host, port, _ := net.SplitHostPort(how.proxy)
	prefs := object{"network.proxy.type": 1, "browser.sessionhistory.max_total_viewers": 3}
	for _, scheme := range []string{"http", "ssl"} {
		prefs["network.proxy."+scheme], prefs["network.proxy."+scheme+"_port"] = host, json.Number(port)
	}
	if how.older {
		prefs["browser.sessionhistory.max_total_viewers"] = 0
	}
	maps.Copy(prefs, quiet)
	maps.Copy(prefs, thrifty)
	var text []byte
	for name, value := range prefs {
		written, _ := json.Marshal(value) // plain values cannot fail
		text = fmt.Appendf(text, "user_pref(%q, %s);\n", name, written)
	}
	profile := t.TempDir()
	check(t, os.WriteFile(filepath.Join(profile, "user.js"), text, 0o666))
	return profile
}

func startFirefox(t *testing.T, how launch) driver {
	const origin = "http://127.0.0.1" // the client always sends one
	profile := writeProfile(t, how)
	spawn(t, exec.Command(how.programs[0], "--headless", "--no-remote", "--profile", profile,
		"--remote-debugging-port=0", "--remote-allow-origins="+origin, "about:blank"),
		"MOZ_HEADLESS_WIDTH=500", "MOZ_HEADLESS_HEIGHT=900", // it paints the whole window
		"MOZ_REMOTE_SETTINGS_DEVTOOLS=1", "MOZ_CRASHREPORTER_DISABLE=1")
	f := &firefox{}
	check(t, eventually(func() error {
		var server struct {
			Port int `json:"ws_port"`
		}
		data, err := os.ReadFile(filepath.Join(profile, "WebDriverBiDiServer.json"))
		if err = errors.Join(err, json.Unmarshal(data, &server)); err == nil {
			f.socket, err = websocket.Dial(fmt.Sprintf("ws://127.0.0.1:%d/session", server.Port), "", origin)
		}
		return err
	}))
	t.Cleanup(func() { f.socket.Close() })
	check(t, f.send("session.new", object{"capabilities": object{}}, new(any)))
	var tab struct{ Context string }
	check(t, f.send("browsingContext.create", object{"type": "tab"}, &tab))
	f.context = tab.Context
	check(t, f.send("browsingContext.setViewport", object{"context": f.context, "viewport": object{"width": 390, "height": 800}}, new(any)))
	return f
}

func (f *firefox) send(method string, params object, result any) error {
	f.lastID++
	f.socket.SetDeadline(time.Now().Add(timeout))
	if err := websocket.JSON.Send(f.socket, object{"id": f.lastID, "method": method, "params": params}); err != nil {
		return err
	}
	for {
		var answer struct {
			ID             int
			Error, Message string
			Result         json.RawMessage
		}
		switch err := websocket.JSON.Receive(f.socket, &answer); {
		case err != nil:
			return err
		case answer.ID != f.lastID:
			continue
		case answer.Error != "":
			return fmt.Errorf("%s: %s: %s", method, answer.Error, answer.Message)
		}
		return json.Unmarshal(answer.Result, result)
	}
}

func (f *firefox) open(url string) error {
	return f.send("browsingContext.navigate", object{"context": f.context, "url": url, "wait": "complete"}, new(any))
}

func (f *firefox) click(x, y int) error {
	return f.send("input.performActions", object{"context": f.context, "actions": mouseClick(x, y)}, new(any))
}

func (f *firefox) evaluate(promise string) (string, error) {
	var outcome struct {
		Result           struct{ Value string }
		ExceptionDetails *struct{ Text string }
	}
	err := f.send("script.evaluate", object{"expression": promise, "target": object{"context": f.context}, "awaitPromise": true}, &outcome)
	if outcome.ExceptionDetails != nil {
		err = errors.New(outcome.ExceptionDetails.Text)
	}
	return outcome.Result.Value, err
}
