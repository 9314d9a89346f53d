package bridge

import "syscall/js"

// Serve offers the calls as the global function engineCall(name, args), and
// never returns.
func (c Calls) Serve() {
	js.Global().Set("engineCall", js.FuncOf(func(_ js.Value, in []js.Value) any {
		answer := c.Answer(in[0].String(), func(name string) string {
			if value := in[1].Get(name); value.Type() == js.TypeString {
				return value.String()
			} else if value.InstanceOf(js.Global().Get("Uint8Array")) {
				data := make([]byte, value.Length())
				js.CopyBytesToGo(data, value)
				return string(data)
			}
			return ""
		})
		return js.Global().Get("JSON").Call("parse", string(appendJSON(nil, answer)))
	}))
	select {}
}
