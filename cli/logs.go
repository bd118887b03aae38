package cli

type logsCmd struct{}
