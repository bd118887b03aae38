package cli

import (
	"log/slog"
	"os"

	"darban/robotswasm/msg"
	"darban/server"
)

type exportCmd struct {
	Dir string `arg:"" help:"A new or empty folder, or one that holds an earlier export and nothing else."`
	baseURLFlag
	dataFlag
}

func (c *exportCmd) Run(s *session) error {
	srv, err := server.New(server.Config{
		BaseURL: c.BaseURL, Data: c.dataDir(), Static: true,
		Log: slog.New(slog.NewTextHandler(os.Stderr, nil)),
	})
	if err != nil {
		return err
	}
	written, err := srv.Site.Export(c.Dir)
	if err != nil {
		return about(c.Dir, err)
	}
	s.note(msg.New("cli.exported", msg.Count("count", written), msg.Code("folder", c.Dir), msg.Code("base", srv.Site.Origin+srv.Site.Base)))
	if srv.Site.Origin == "" {
		s.warn(msg.New("cli.export-no-host"))
	}
	return nil
}
