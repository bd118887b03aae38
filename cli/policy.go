package cli

type policyCmd struct{}
