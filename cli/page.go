package cli

type pageCmd struct{}
