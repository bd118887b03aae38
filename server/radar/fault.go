package radar

import (
	"encoding/json"
	"fmt"
	"net/http"
	"slices"
	"time"

	"darban/robotswasm/msg"
)

// Cause says why a request failed.
type Cause string

// The causes.
const (
	// Refused means that Cloudflare answered, and did not accept the token.
	Refused Cause = "token-refused"
	// Unreachable means that no whole answer came, or that something else answered.
	Unreachable Cause = "unreachable"
	Limited     Cause = "rate-limited"
	// Broken means an error of Radar's own.
	Broken Cause = "server-error"
	// BadReply means an answer that gave no sound figure.
	BadReply Cause = "bad-reply"
)

// rank puts first the cause that the operator most needs to hear of.
func (c Cause) rank() int {
	return slices.Index([]Cause{Refused, Unreachable, Limited, Broken, BadReply}, c)
}

// Fault is a failed request. It never holds the token.
type Fault struct {
	Cause  Cause  `json:"cause"`
	Figure string `json:"figure"`
	Detail string `json:"detail"`
	// NotBefore is when a rate limit ends.
	NotBefore time.Time `json:"not_before,omitzero"`
}

// Message words the fault for the operator.
func (f *Fault) Message() msg.Message {
	return msg.New("radar.fault."+string(f.Cause), msg.Code("detail", f.Figure+": "+f.Detail))
}

// envelope is the JSON round every answer of Cloudflare's API.
type envelope struct {
	Success *bool
	Errors  []struct {
		Code    int
		Message string
	}
	Result json.RawMessage
}

// openEnvelope returns the result of a successful reply, or else what went wrong.
func openEnvelope(status int, body []byte) (json.RawMessage, *Fault) {
	var e envelope
	_ = json.Unmarshal(body, &e) // any body may come; Success says whether it is Cloudflare's
	ours := e.Success != nil
	if ours && *e.Success && status == http.StatusOK {
		return e.Result, nil
	}
	fault := &Fault{Cause: BadReply, Detail: fmt.Sprint("HTTP ", status)}
	code := 0
	if len(e.Errors) > 0 {
		code = e.Errors[0].Code
		fault.Detail += fmt.Sprintf(", error %d: %s", code, e.Errors[0].Message)
	}
	switch {
	case status == http.StatusUnauthorized, ours && (status == http.StatusForbidden || aboutToken(code)):
		fault.Cause = Refused
	case status == http.StatusTooManyRequests:
		fault.Cause = Limited
	case status >= http.StatusInternalServerError:
		fault.Cause = Broken
	case !ours && (status == http.StatusForbidden || status != http.StatusNotFound && !json.Valid(body)):
		fault.Cause = Unreachable
		fault.Detail += " without Cloudflare's JSON, as from a filter or a cut link"
	}
	return nil, fault
}

// aboutToken knows the codes of a malformed, missing, invalid or powerless
// token, some of which come with status 400.
func aboutToken(code int) bool { return code == 6003 || code == 9106 || code == 9109 || code == 10000 }
