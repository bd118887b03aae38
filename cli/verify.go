package cli

import (
	"net"
	"net/netip"
	"os"
	"path/filepath"
	"strconv"
	"strings"

	"darban/i18n"
	"darban/robotswasm"
	"darban/robotswasm/catalog"
	"darban/robotswasm/msg"
	"darban/server/verify"
)

// verifyFlags say where the evidence about an address comes from.
type verifyFlags struct {
	Ranges   string `placeholder:"DIR" help:"Read the operators' IP lists from this folder, and download none."`
	Resolver string `placeholder:"HOST:PORT" help:"Ask this DNS server, not the system's."`
}

// verifyOptions checks the flags and returns them as verify.All takes them.
func (s *session) verifyOptions(flags verifyFlags) (verify.Options, error) {
	options := verify.Options{Ranges: flags.Ranges, Resolver: flags.Resolver, Download: s.openRemote}
	if cache, err := os.UserCacheDir(); err == nil {
		options.Cache = filepath.Join(cache, "darban", "ranges")
	}
	if flags.Ranges != "" {
		if info, err := os.Stat(flags.Ranges); err != nil {
			return options, about(flags.Ranges, err)
		} else if !info.IsDir() {
			return options, about(flags.Ranges, msg.New("cli.verify.not-folder"))
		}
	}
	if addr, err := netip.ParseAddr(flags.Resolver); err == nil {
		options.Resolver = netip.AddrPortFrom(addr, 53).String()
	}
	host, port, _ := net.SplitHostPort(options.Resolver) // an error leaves both empty
	if _, err := strconv.ParseUint(port, 10, 16); flags.Resolver != "" && (host == "" || err != nil) {
		return options, msg.New("cli.verify.bad-resolver", msg.Code("resolver", flags.Resolver))
	}
	return options, nil
}

type verifyCmd struct {
	IP    string `arg:"" name:"ip" help:"The visitor's IPv4 or IPv6 address."`
	Agent string `placeholder:"NAME" default:"Googlebot" help:"The crawler that it claims to be: a name or a whole User-Agent header."`
	verifyFlags
	formatFlag
}

func (c *verifyCmd) Run(s *session) error {
	addr, err := readAddr(c.IP)
	if err != nil {
		return err
	}
	agent, err := catalog.Resolve(c.Agent)
	if err != nil {
		return err
	}
	options, err := s.verifyOptions(c.verifyFlags)
	if err != nil {
		return err
	}
	claim := verify.Claim{Crawler: agent.Crawler, Addr: addr}
	answer := verify.All(s.ctx, options, []verify.Claim{claim}, nil)[claim]
	switch answer.Result {
	case verify.Fake:
		s.found()
	case verify.Unknown:
		s.status = exitFailed
	}
	if rows := s.rows(c.Format, "ip", "agent", "result", "reason"); rows != nil {
		err := rows.String(c.IP).String(agent.Name).String(string(answer.Result)).String(s.Text(answer.Reason)).End()
		if answer.Result == verify.Unknown {
			s.note(answer.Reason)
		}
		return err
	}
	s.println(s.T("cli.verify.result."+string(answer.Result), msg.Code("ip", addr.String()), msg.Code("agent", agent.Name)))
	s.println("  " + s.Text(answer.Reason))
	return nil
}

// readAddr reads an address as it is copied from a log or typed on a Persian or
// Arabic keyboard.
func readAddr(text string) (netip.Addr, error) {
	plain := strings.Map(i18n.PlainDigit, robotswasm.TrimURL(text))
	if withPort, err := netip.ParseAddrPort(plain); err == nil {
		return withPort.Addr(), nil
	}
	addr, err := netip.ParseAddr(strings.Trim(plain, "[]"))
	if err != nil {
		return addr, msg.New("cli.verify.bad-ip", msg.Code("ip", text))
	}
	return addr, nil
}
