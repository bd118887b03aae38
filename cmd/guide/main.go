// Command guide renders the Markdown under web/ for the server to embed. Run it
// from the root of the checkout.
package main

import (
	"log"

	"darban/internal/guidebuild"
)

func main() {
	log.SetFlags(0)
	if err := guidebuild.Run("web"); err != nil {
		log.Fatal("guide: ", err)
	}
}
