package cli

type diffCmd struct{}
