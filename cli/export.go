package cli

type exportCmd struct{}
