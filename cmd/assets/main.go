// Command assets builds web/dist from the sources beside it. Run it from the
// root of the checkout.
package main

import (
	"flag"
	"log"

	"darban/internal/assetbuild"
)

func main() {
	quick := flag.Bool("quick", false, "compress lightly, for development")
	flag.Parse()
	log.SetFlags(0)
	if err := assetbuild.Run(*quick); err != nil {
		log.Fatal("assets: ", err)
	}
}
