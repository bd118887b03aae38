package server

import (
	"net/http"
	"strings"
	"time"

	"darban/robotswasm/msg"
	"darban/server/site"
	"darban/server/trap"
)

// trapData is the Data of trap.html.
type trapData struct {
	// Off is the key of the reason why there is no trap, or empty.
	Off     string
	Rows    []trap.Row
	How     msg.Message
	Privacy msg.Message
	Forged  msg.Message
}

// addTrap adds the page of the log and, where it can be had, the trap itself.
func (s *Server) addTrap() {
	var log *trap.Log
	page := site.Page{Path: "trap/", Template: "trap.html", Styles: []string{"trap.css"}, Scripts: []string{"trap.js"}}
	page.Fill = func(v *site.View) error {
		s.fillTrap(v, log)
		return nil
	}
	if s.Site.Trap {
		log = trap.Open(s.Data, s.Log)
		page.Stamp = log.Stamp
		s.mux.Handle("/"+trap.Path, log)
		// Without its slash the path is not forbidden, so it must not redirect into the trap.
		s.mux.HandleFunc("/"+strings.TrimSuffix(trap.Path, "/"), http.NotFound)
		s.jobs = append(s.jobs, log.Run)
		s.health["trap"] = log.Health
	}
	s.Site.AddPage(page)
}

func (s *Server) fillTrap(v *site.View, log *trap.Log) {
	v.Describe("trap")
	data := trapData{
		How:     msg.New("trap.how").See("not-a-lock#trap"),
		Forged:  msg.New("trap.limits.name").See("verify"),
		Privacy: msg.New("trap.privacy", msg.Count("days", int(trap.MaxAge/(24*time.Hour)))),
	}
	switch {
	case log != nil:
		data.Rows = log.Rows()
	case s.Static:
		data.Off = "trap.off.static"
	case s.NoTrap:
		data.Off = "trap.off.flag"
	default:
		data.Off = "trap.off.sub-path"
	}
	v.Data = data
}
