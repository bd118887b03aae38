// Package cli is the darban command. Each sub-command has a file of its own,
// asks the engine for data, and words it.
package cli

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"os"

	"github.com/alecthomas/kong"

	"darban/i18n"
	"darban/robotswasm/msg"
	"darban/web/messages"
)

// version is set by the linker.
var version = "dev"

type commandLine struct {
	Lang    i18n.Lang        `help:"Language of messages: fa, ar or en." enum:"fa,ar,en" default:"en" env:"DARBAN_LANG"`
	Version kong.VersionFlag `help:"Print the version and exit."`

	Check  checkCmd  `cmd:"" help:"Say whether a crawler may fetch each URL, and which line decided."`
	Lint   lintCmd   `cmd:"" help:"Find what in a file does not do what its author meant, and repair it."`
	Policy policyCmd `cmd:"" help:"Show every known crawler's access, or block and allow crawlers."`
	Diff   diffCmd   `cmd:"" help:"List the verdicts that change between two files."`
	Test   testCmd   `cmd:"" help:"Hold a file to a table of expected verdicts."`
	Logs   logsCmd   `cmd:"" help:"Count each crawler's requests in access logs, and those the file forbids."`
	Page   pageCmd   `cmd:"" help:"Check a live page: crawling, noindex and blocked resources."`
	Verify verifyCmd `cmd:"" help:"Check that an IP address belongs to the crawler it claims to be."`
	Serve  serveCmd  `cmd:"" help:"Serve the tester and the guide."`
	Radar  radarCmd  `cmd:"" help:"Update the stored Cloudflare Radar snapshot."`
	Export exportCmd `cmd:"" help:"Write the site as static files."`

	Completion completionCmd `cmd:"" help:"Print the line that turns on tab completion in a shell."`
}

// The exit statuses.
const (
	exitFine   = 0
	exitFound  = 1 // a blocked URL, a finding, a change, a failed expectation, a fake
	exitFailed = 2 // the job, or a part of it, could not be done
)

// session is what every command runs in.
type session struct {
	*i18n.Printer
	ctx context.Context
	// out takes results. Its write errors are reported once, when it is flushed.
	out       *bufio.Writer
	status    int
	stdinUsed bool
}

// Main runs the command in os.Args and returns its exit status.
func Main() int {
	var line commandLine
	parser := kong.Must(&line,
		kong.Name("darban"),
		kong.Description("Test robots.txt as each crawler reads it."),
		kong.Vars{"version": "darban " + version},
		kong.ConfigureHelp(kong.HelpOptions{Compact: true}),
		kong.Help(printHelp),
	)
	if typed, completing := os.LookupEnv("COMP_LINE"); completing {
		fmt.Print(completions(parser.Model.Node, typed, os.Getenv("COMP_POINT")))
		return exitFine
	}
	command, err := parser.Parse(os.Args[1:])
	if bare, ok := errors.AsType[*kong.ParseError](err); ok && len(os.Args) == 1 {
		_ = bare.Context.PrintUsage(false) // the status says enough
		return exitFailed
	}
	if err != nil {
		fmt.Fprintf(os.Stderr, "darban: %s\nRun \"darban --help\" for usage.\n", i18n.Visible(err.Error()))
		return exitFailed
	}
	s := &session{Printer: messages.Printer(line.Lang), ctx: context.Background(), out: bufio.NewWriterSize(os.Stdout, 64<<10)}
	err = command.Run(s)
	if flushErr := s.out.Flush(); flushErr != nil && (err == nil || errors.Is(err, flushErr)) {
		err = msg.New("cli.write-failed", msg.List("cause", causeOf(flushErr)))
	}
	if err != nil {
		s.fail(err)
	}
	return s.status
}

// found makes the exit status 1, unless something has failed.
func (s *session) found() { s.status = max(s.status, exitFound) }

// fail reports an error and makes the exit status 2. The command may go on.
func (s *session) fail(err error) {
	s.status = exitFailed
	s.note(msg.New("cli.error", msg.List("cause", i18n.MessageOf(err))))
}

// warn writes a warning to standard error.
func (s *session) warn(m msg.Message) { s.note(msg.New("cli.warning", msg.List("cause", m))) }

// note writes a summary or a remark to standard error, after the results so far.
func (s *session) note(m msg.Message) { s.remark(s.Text(m)) }

// remark writes one line to standard error, after the results so far.
func (s *session) remark(line string) {
	_ = s.out.Flush()
	fmt.Fprintln(os.Stderr, line)
}

func (s *session) noteAll(notes []msg.Message) {
	for _, m := range notes {
		s.note(m)
	}
}

func (s *session) warnAll(warnings []msg.Message) {
	for _, m := range warnings {
		s.warn(withFlag(m))
	}
}

// println writes one line of results.
func (s *session) println(line string) {
	_, _ = s.out.WriteString(line)
	_ = s.out.WriteByte('\n')
}
