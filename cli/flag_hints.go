package cli

import "darban/robotswasm/msg"

// withFlag adds the flag that remedies a problem. The sentences leave it out,
// since the tester shows them too and has a field in its place.
func withFlag(m msg.Message) msg.Message {
	if flag := flagFor(m); flag != "" {
		return msg.New("cli.with-flag", msg.List("text", m), msg.Code("flag", flag))
	}
	return m
}

func flagFor(m msg.Message) string {
	switch m.Key {
	case "lists.ambiguous-separator", "lists.ambiguous-column", "lists.whole-lines":
		return "--column"
	case "diff.unasked":
		return "--agent"
	case "logs.mixed-hosts":
		return "--host"
	case "logs.today":
		return "--since"
	}
	for _, arg := range m.Args {
		if arg.Name == "cause" {
			return flagFor(arg.List[0])
		}
	}
	return ""
}
