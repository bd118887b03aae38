package cli

type lintCmd struct{}
