package cli

import (
	"context"
	"log/slog"
	"net"
	"os"
	"os/signal"
	"runtime/debug"
	"syscall"

	"darban/robotswasm/msg"
	"darban/server"
	"darban/server/radar"
)

type serveCmd struct {
	Listen string `env:"DARBAN_LISTEN" default:"127.0.0.1:8080" help:"Address to listen on."`
	Fetch  bool   `env:"DARBAN_FETCH" help:"Let visitors have this server fetch their site's file and pages."`
	NoTrap bool   `env:"DARBAN_NO_TRAP" help:"Turn off the trap for crawlers that ignore robots.txt."`
	dataFlag
	baseURLFlag
	radarURLFlag
}

// baseURLFlag is the --base-url of serve and export.
type baseURLFlag struct {
	BaseURL string `env:"DARBAN_BASE_URL" placeholder:"URL" help:"The site's public address, which may end in a sub-path."`
}

// serveGCPercent trades a little CPU for memory, which a small host has less of.
const serveGCPercent = 40

func (c *serveCmd) Run(s *session) error {
	if os.Getenv("GOGC") == "" {
		debug.SetGCPercent(serveGCPercent)
	}
	srv, err := server.New(server.Config{
		BaseURL: c.BaseURL, Data: c.dataDir(), RadarURL: c.RadarURL, Fetch: c.Fetch, NoTrap: c.NoTrap,
		RadarToken: radar.Token(), Log: slog.New(slog.NewTextHandler(os.Stderr, nil)),
	})
	if err != nil {
		return err
	}
	ctx, stop := signal.NotifyContext(s.ctx, os.Interrupt, syscall.SIGTERM)
	defer stop()
	// A second Ctrl-C does not wait for slow clients.
	context.AfterFunc(ctx, stop)
	listener, err := new(net.ListenConfig).Listen(ctx, "tcp", c.Listen)
	if err != nil {
		return msg.New("cli.cannot-listen", msg.List("cause", causeOf(err)), msg.Code("address", c.Listen))
	}
	s.note(msg.New("cli.serving", msg.Code("url", "http://"+listener.Addr().String()+srv.Site.Base)))
	return srv.Serve(ctx, listener)
}
