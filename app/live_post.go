//go:build js

package app

import (
	"encoding/json"
	"syscall/js"

	"darban/app/page"
	"darban/robotswasm/msg"
	"darban/server/relay/wire"
)

// replyTimeoutMS outlasts the server's own limits, so it ends only a dead link's wait.
const replyTimeoutMS = 110_000

// post calls the browser's fetch, since net/http would add much to the download.
func post(path string, request wire.Request, done func(wire.Reply)) {
	body, _ := json.Marshal(request) // two strings
	var read, settle js.Func
	read = js.FuncOf(func(_ js.Value, args []js.Value) any { return args[0].Call("text") })
	settle = js.FuncOf(func(_ js.Value, args []js.Value) any {
		read.Release()
		settle.Release()
		var reply wire.Reply
		// A rejection, or a proxy's own page, is no JSON of ours.
		if json.Unmarshal([]byte(args[0].String()), &reply) != nil || reply.Error == nil && reply.Sections == nil {
			reply = wire.Reply{Error: new(msg.New("live.offline"))}
		}
		done(reply)
		return nil
	})
	js.Global().Call("fetch", page.Base()+path, map[string]any{
		"method": "POST", "body": string(body), "headers": map[string]any{"Content-Type": "application/json"},
		"signal": js.Global().Get("AbortSignal").Call("timeout", replyTimeoutMS),
	}).Call("then", read).Call("then", settle, settle)
}
