package cli

type radarCmd struct{}
