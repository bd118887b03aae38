package fetch

import (
	"compress/flate"
	"compress/gzip"
	"context"
	"crypto/tls"
	"crypto/x509"
	"errors"
	"io"
	"net"
	"net/http"
	"strings"
	"syscall"

	"code.dny.dev/ssrf"

	"darban/robotswasm/msg"
)

// failure is a request that got no usable answer.
type failure struct {
	at    Address
	cause msg.Message
	// ours is set when Darban declined, which says nothing about the site.
	ours bool
}

func (f *failure) Error() string { return f.cause.Key }

func (f *failure) Unwrap() error { return about(f.at, f.cause) }

func about(a Address, cause msg.Message) msg.Message {
	return msg.New("error.about", msg.Code("subject", a.String()), msg.List("cause", cause))
}

func (c *Client) failure(ctx context.Context, a Address, err error) *failure {
	switch {
	case errors.Is(err, ssrf.ErrProhibitedPort):
		return &failure{a, msg.New("fetch.port"), true}
	case errors.Is(err, ssrf.ErrProhibitedIP):
		return &failure{a, msg.New("fetch.not-public"), true}
	case ctx.Err() != nil:
		return &failure{at: a, cause: msg.New("fetch.timeout")}
	}
	cause, known := causeOf(err)
	if !known && !c.guarded {
		// The system's own words may name the server's network, so strangers get none.
		cause = msg.New("fetch.failed-because", msg.Code("cause", err.Error()))
	}
	return &failure{at: a, cause: cause}
}

func is[E error](err error) bool {
	_, ok := errors.AsType[E](err)
	return ok
}

func causeOf(err error) (cause msg.Message, known bool) {
	if m, ok := errors.AsType[msg.Message](err); ok {
		return m, true
	}
	op, _ := errors.AsType[*net.OpError](err)
	invalid, isInvalid := errors.AsType[x509.CertificateInvalidError](err)
	switch {
	case op != nil && (op.Op == "proxyconnect" || strings.HasPrefix(op.Op, "socks")):
		return msg.New("cli.fetch.proxy-down"), true
	case is[*net.DNSError](err):
		return msg.New("fetch.no-name"), true
	case isInvalid && invalid.Reason == x509.Expired:
		return msg.New("fetch.certificate.expired"), true
	case is[x509.HostnameError](err):
		return msg.New("fetch.certificate.name"), true
	case is[*tls.CertificateVerificationError](err):
		return msg.New("fetch.certificate.untrusted"), true
	case is[tls.RecordHeaderError](err):
		return msg.New("fetch.no-tls"), true
	case errors.Is(err, gzip.ErrHeader), errors.Is(err, gzip.ErrChecksum), is[flate.CorruptInputError](err):
		return msg.New("fetch.coding", msg.Code("coding", "gzip")), true
	case errors.Is(err, io.ErrUnexpectedEOF), errors.Is(err, io.EOF), errors.Is(err, syscall.ECONNRESET):
		return msg.New("fetch.cut-off"), true
	case op != nil && op.Op == "dial":
		return msg.New("fetch.no-connection"), true
	}
	return msg.New("fetch.failed"), false
}

// refusal returns why the answer may have been meant for Darban alone.
func (r *Reply) refusal() (cause msg.Message, refused bool) {
	status := msg.Number("status", r.Status)
	switch {
	case r.isChallenge():
		return msg.New("fetch.challenge", status), true
	case r.Status == http.StatusUnauthorized, r.Status == http.StatusForbidden, r.Status == http.StatusTooManyRequests:
		return msg.New("fetch.refused", status), true
	case r.isProxyError():
		return msg.New("cli.fetch.proxy-answer", status), true
	}
	return msg.Message{}, false
}

func (r *Reply) isProxyError() bool {
	signed := r.Header.Get("X-Squid-Error") != "" || strings.Contains(r.Header.Get("Proxy-Status"), "error=")
	return r.proxied && (signed || r.Status == http.StatusProxyAuthRequired ||
		r.Status == http.StatusBadGateway || r.Status == http.StatusGatewayTimeout)
}
