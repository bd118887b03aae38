// Command darban tests robots.txt files and serves the tester and its guide.
package main

import (
	"os"

	"darban/cli"
)

func main() { os.Exit(cli.Main()) }
