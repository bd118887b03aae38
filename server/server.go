// Package server puts the site, Radar, the trap and the live checks behind one
// HTTP handler.
package server

import (
	"context"
	"encoding/json"
	"log/slog"
	"net"
	"net/http"
	"net/url"
	"strings"
	"sync"
	"time"

	"darban/server/relay"
	"darban/server/relay/wire"
	"darban/server/site"
)

// Config holds the flags of "darban serve".
type Config struct {
	BaseURL, Data, RadarURL string
	Fetch, NoTrap           bool
	// RadarToken comes from CLOUDFLARE_API_TOKEN. Without it nothing is refreshed.
	RadarToken string
	// Static is set for "darban export".
	Static bool
	Log    *slog.Logger
}

// Server is the handler and its background work.
type Server struct {
	Config
	Site *site.Site
	mux  *http.ServeMux
	// jobs run while the server does, and return when their context ends.
	jobs []func(context.Context)
	// health gives the parts of /healthz by name.
	health map[string]func() any
}

const shutdownGrace = 5 * time.Second

// New assembles a server. It renders nothing until it is asked.
func New(config Config) (*Server, error) {
	pages, err := site.New(site.Options{BaseURL: config.BaseURL, Static: config.Static, Fetch: config.Fetch, Trap: !config.NoTrap})
	if err != nil {
		return nil, err
	}
	if config.Log == nil {
		config.Log = slog.New(slog.DiscardHandler)
	}
	s := &Server{Config: config, Site: pages, mux: http.NewServeMux(), health: map[string]func() any{}}
	s.mux.Handle("/", pages)
	s.mux.HandleFunc("GET /healthz", s.serveHealth)
	s.addCrawlers()
	err = s.addRadar()
	s.addTrap()
	if s.Fetch && !s.Static {
		handler := relay.New()
		s.mux.Handle("/"+wire.RobotsPath, handler)
		s.mux.Handle("/"+wire.PagePath, handler)
	}
	return s, err
}

// ServeHTTP answers under the base path, whether or not a proxy has cut it off.
func (s *Server) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	h := w.Header()
	h.Set("Content-Security-Policy", site.Policy+"; frame-ancestors 'none'")
	h.Set("X-Content-Type-Options", "nosniff")
	h.Set("Referrer-Policy", "no-referrer")
	h.Set("Cross-Origin-Opener-Policy", "same-origin")

	base, _ := url.PathUnescape(strings.TrimSuffix(s.Site.Base, "/")) // the site escaped it
	switch {
	case base != "" && r.URL.Path == base:
		http.Redirect(w, r, s.Site.Base, http.StatusMovedPermanently)
	case base != "" && strings.HasPrefix(r.URL.Path, base+"/"):
		r = r.Clone(r.Context())
		r.URL.Path, r.URL.RawPath = r.URL.Path[len(base):], ""
		fallthrough
	default:
		s.mux.ServeHTTP(w, r)
	}
}

func (s *Server) serveHealth(w http.ResponseWriter, _ *http.Request) {
	report := map[string]any{"status": "ok"}
	for name, part := range s.health {
		report[name] = part()
	}
	w.Header().Set("Content-Type", "application/json")
	w.Header().Set("Cache-Control", "no-store")
	_ = json.NewEncoder(w).Encode(report) // the client has gone
}

// Serve answers on the listener until ctx ends. It then lets requests in
// flight finish, and waits for the background jobs.
func (s *Server) Serve(ctx context.Context, listener net.Listener) error {
	srv := &http.Server{
		Handler:           s,
		ReadHeaderTimeout: 10 * time.Second,
		ReadTimeout:       20 * time.Second,
		// The largest asset needs this long at about 64 kbit/s.
		WriteTimeout:   6 * time.Minute,
		IdleTimeout:    time.Minute,
		MaxHeaderBytes: 32 << 10,
		ErrorLog:       slog.NewLogLogger(s.Log.Handler(), slog.LevelWarn),
	}
	// The jobs outlive the last request, so that they can save what it changed.
	jobsCtx, stopJobs := context.WithCancel(context.WithoutCancel(ctx))
	var jobs sync.WaitGroup
	defer jobs.Wait()
	defer stopJobs()
	for _, job := range s.jobs {
		jobs.Go(func() { job(jobsCtx) })
	}
	failed := make(chan error, 1)
	go func() { failed <- srv.Serve(listener) }()
	select {
	case err := <-failed:
		return err
	case <-ctx.Done():
	}
	grace, cancel := context.WithTimeout(jobsCtx, shutdownGrace)
	defer cancel()
	if srv.Shutdown(grace) != nil {
		return srv.Close()
	}
	return nil
}
