package server_test

import (
	"net/http"
	"strings"
	"testing"

	"darban/server"
)

func TestTheTrapIsOffWhereItProvesNothing(t *testing.T) {
	for why, config := range map[string]server.Config{
		"--no-trap": {NoTrap: true}, "static copy": {Static: true}, "sub-path": {BaseURL: "https://example.com/darban/"},
	} {
		config.Data = t.TempDir()
		s, err := server.New(config)
		if err != nil {
			t.Fatal(err)
		}
		status, page := request(s, "/api/trap/").Code, request(s, "/en/trap/").Body.String()
		if status != http.StatusNotFound || !strings.Contains(page, why) || strings.Contains(page, "api/trap/") {
			t.Errorf("%s: the trap answers %d, and the page is %s", why, status, page)
		}
	}
}

func TestOnlyTheForbiddenPathTripsTheTrap(t *testing.T) {
	s := start(t, "")
	if w := request(s, "/api/trap", "User-Agent", "PoliteBot"); w.Code != http.StatusNotFound {
		t.Errorf("/api/trap answers %d", w.Code)
	}
	if page := request(s, "/en/trap/").Body.String(); !strings.Contains(page, "The log is empty") {
		t.Error(page)
	}
	request(s, "/api/trap/deeper?q", "User-Agent", "RudeBot/1.0 (buy at spam.example)")
	if page := request(s, "/en/trap/").Body.String(); !strings.Contains(page, "RudeBot") || strings.Contains(page, "spam") {
		t.Error(page)
	}
}
