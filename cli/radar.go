package cli

import (
	"net/url"

	"darban/robotswasm/msg"
	"darban/server/radar"
)

type radarCmd struct {
	Refresh radarRefreshCmd `cmd:"" help:"Fetch every figure once, with the token in CLOUDFLARE_API_TOKEN."`
	Import  radarImportCmd  `cmd:"" help:"Take the newer figures from a file or from another Darban. Needs no token."`
}

// radarURLFlag is the --radar-url of serve and radar refresh.
type radarURLFlag struct {
	RadarURL string `env:"DARBAN_RADAR_URL" placeholder:"URL" help:"Replaces all of the Radar API's address before /radar/."`
}

type radarRefreshCmd struct {
	dataFlag
	radarURLFlag
}

type radarImportCmd struct {
	Source string `arg:"" name:"file|url" help:"A saved radar.json, - for standard input, or the address of another Darban."`
	dataFlag
}

// openRadar returns the store of a command whose whole job is to write to it.
func (s *session) openRadar(dir string) (*radar.Store, error) {
	if dir == "" {
		return nil, msg.New("cli.radar.no-data-folder")
	}
	return radar.Open(dir, func(path string, err error) {
		s.warn(msg.New("cli.radar.skipped", msg.List("cause", about(path, err))))
	}), nil
}

func (c *radarRefreshCmd) Run(s *session) error {
	token := radar.Token()
	if token == "" {
		return msg.New("radar.no-token")
	}
	client, err := radar.NewClient(c.RadarURL, token)
	if err != nil {
		return err
	}
	dir := c.dataDir()
	store, err := s.openRadar(dir)
	if err != nil {
		return err
	}
	round := client.FetchAll(s.ctx)
	if round.Fault != nil {
		s.fail(msg.New("cli.radar.failed", msg.List("cause", round.Fault.Message()), msg.Count("failed", round.Failed)))
	}
	if len(round.Empty) > 0 {
		s.warn(msg.New("cli.radar.empty", msg.Codes("figures", round.Empty...)))
	}
	if err := store.Record(round); err != nil {
		return about(dir, err)
	}
	if len(round.Figures) > 0 {
		s.note(msg.New("cli.radar.fetched", msg.Count("count", len(round.Figures)), msg.Code("folder", dir)))
	}
	return nil
}

func (c *radarImportCmd) Run(s *session) error {
	dir := c.dataDir()
	store, err := s.openRadar(dir)
	if err != nil {
		return err
	}
	snapshot, err := c.read(s)
	if err != nil {
		return err
	}
	taken, err := store.Import(snapshot)
	switch {
	case err != nil:
		return about(dir, err)
	case taken == 0:
		s.note(msg.New("cli.radar.nothing-newer"))
	default:
		s.note(msg.New("cli.radar.imported", msg.Count("count", taken), msg.Code("folder", dir)))
	}
	return nil
}

func (c *radarImportCmd) read(s *session) (radar.Snapshot, error) {
	if address, err := url.Parse(c.Source); err == nil && (address.Scheme == "http" || address.Scheme == "https") {
		snapshot, err := radar.Download(s.ctx, address)
		if err != nil {
			return nil, about(address.Redacted(), err)
		}
		return snapshot, nil
	}
	file, err := s.open(c.Source)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	snapshot, err := radar.Read(file)
	if err != nil {
		return nil, about(c.Source, err)
	}
	return snapshot, nil
}
