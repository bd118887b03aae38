package server

import (
	"context"
	"time"

	"darban/i18n"
	"darban/server/radar"
	"darban/server/radar/page"
)

func (s *Server) addRadar() error {
	english := s.Site.Printer(i18n.English)
	store := radar.Open(s.Data, func(path string, err error) {
		s.Log.Warn("a stored Radar file was skipped", "file", path, "cause", english.Text(i18n.MessageOf(err)))
	})
	page.Add(s.Site, store)
	refreshing := s.RadarToken != ""
	s.health["radar"] = func() any { return radarHealthOf(store, refreshing, english) }
	client, err := radar.NewClient(s.RadarURL, s.RadarToken)
	if err != nil || !refreshing {
		return err
	}
	s.jobs = append(s.jobs, func(ctx context.Context) { store.KeepFresh(ctx, client, s.logRadarRound) })
	return nil
}

func (s *Server) logRadarRound(round radar.Round, unsaved error) {
	if round.Fault != nil {
		s.Log.Error("the Radar refresh failed", "cause", round.Fault.Cause, "fetched", len(round.Figures), "failed", round.Failed,
			"detail", s.Site.Printer(i18n.English).Text(round.Fault.Message()))
	} else if len(round.Figures) > 0 {
		s.Log.Info("Radar was refreshed", "fetched", len(round.Figures), "empty", len(round.Empty))
	}
	if unsaved != nil {
		s.Log.Error("the Radar figures could not be stored, and are served from memory", "error", unsaved)
	}
}

// radarHealth is the "radar" part of /healthz. That is public, so it names no folder.
type radarHealth struct {
	Refreshing bool `json:"refreshing"`
	// State is "ok", or the cause of the last refresh's failure.
	State     radar.Cause `json:"state"`
	Error     string      `json:"error,omitempty"`
	Attempted time.Time   `json:"last_attempt,omitzero"`
	Newest    time.Time   `json:"newest_figure"`
	Skipped   []string    `json:"skipped_files,omitempty"`
	Unsaved   bool        `json:"unsaved,omitempty"`
}

func radarHealthOf(store *radar.Store, refreshing bool, english *i18n.Printer) radarHealth {
	state := store.State()
	health := radarHealth{Refreshing: refreshing, State: "ok", Attempted: state.Status.Attempted}
	_, health.Newest = state.Snapshot.Span()
	health.Skipped, health.Unsaved = store.Trouble()
	if fault := state.Fault(); fault != nil {
		health.State, health.Error = fault.Cause, english.Text(fault.Message())
	}
	return health
}
