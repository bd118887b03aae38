// Package radartest is a stand-in for Cloudflare's Radar API. Its replies have
// the documented shape, and their numbers are made up for tests.
package radartest

import (
	"encoding/json"
	"fmt"
	"io"
	"math"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync"
	"testing"
	"time"
)

// Token is the only token that the stand-in accepts.
const Token = "stand-in-token-0123456789"

// API answers as Radar does, until it is told to do otherwise.
type API struct {
	// URL is the value for --radar-url. Only Start sets it.
	URL string

	mu       sync.Mutex
	requests int
	match    string
	instead  http.HandlerFunc
}

// Start serves a stand-in on loopback until the test ends.
func Start(t testing.TB) *API {
	api := &API{}
	server := httptest.NewServer(api)
	t.Cleanup(func() {
		server.CloseClientConnections()
		server.Close()
	})
	api.URL = server.URL + "/client/v4"
	return api
}

// Answer hands every request whose address holds match to a handler. Nil
// restores the sound replies.
func (a *API) Answer(match string, instead http.HandlerFunc) {
	a.mu.Lock()
	defer a.mu.Unlock()
	a.match, a.instead = match, instead
}

// Requests returns how many requests have come since it was last called.
func (a *API) Requests() int {
	a.mu.Lock()
	defer a.mu.Unlock()
	n := a.requests
	a.requests = 0
	return n
}

func (a *API) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	a.mu.Lock()
	a.requests++
	match, instead := a.match, a.instead
	a.mu.Unlock()
	switch {
	case instead != nil && strings.Contains(r.URL.RequestURI(), match):
		instead(w, r)
	case r.Header.Get("Authorization") != "Bearer "+Token:
		Failure(http.StatusUnauthorized, 10000, "Authentication error")(w, r)
	default:
		Sound(w, r)
	}
}

// Reply answers with a status and a body.
func Reply(status int, body string) http.HandlerFunc {
	return func(w http.ResponseWriter, _ *http.Request) {
		w.WriteHeader(status)
		_, _ = io.WriteString(w, body)
	}
}

// Failure answers with an error in Cloudflare's envelope.
func Failure(status, code int, message string) http.HandlerFunc {
	return Reply(status, fmt.Sprintf(`{"success":false,"errors":[{"code":%d,"message":%q}],"result":{}}`, code, message))
}

// Result answers with success. Data is the members of "result" beside "meta",
// and meta, unless empty, is more members of that. The window is the last 7 days.
func Result(data, meta string) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) { Reply(http.StatusOK, Body(data, meta))(w, r) }
}

// Body returns what Result sends.
func Body(data, meta string) string {
	end := time.Now().UTC().Truncate(15 * time.Minute)
	if meta != "" {
		meta = "," + meta
	}
	return fmt.Sprintf(`{"success":true,"errors":[],"result":{%s,"meta":{"dateRange":[{"startTime":%q,"endTime":%q}],`+
		`"confidenceInfo":{"level":null,"annotations":[]},"normalization":"PERCENTAGE"%s}}}`,
		data, end.AddDate(0, 0, -7).Format(time.RFC3339), end.Format(time.RFC3339), meta)
}

// Sound gives the right kind of reply to each call, and refuses what Radar would.
func Sound(w http.ResponseWriter, r *http.Request) {
	_, path, _ := strings.Cut(r.URL.Path, "/radar/")
	query := r.URL.Query()
	week, limited, country := query.Get("dateRange") == "7d", query.Has("limitPerGroup"), query.Get("location")
	var data string
	switch {
	case path == "http/summary/BOT_CLASS" && week && !limited && len(country) == 2:
		data = fmt.Sprintf(`"summary_0":{"human":"%f","bot":"%f"}`, 100-botShare(country), botShare(country))
	case path == "http/timeseries_groups/BOT_CLASS" && week && !limited && len(country) == 2:
		data = series(botShare(country))
	case path == "ai/bots/summary/USER_AGENT" && week:
		data = `"summary_0":{"GPTBot":"12.5","other":"35","Googlebot":"30.25","Meta-ExternalAgent":"8.25","ClaudeBot":"14"}`
	case path == "ai/bots/summary/CRAWL_PURPOSE" && week && !limited:
		data = `"summary_0":{"Search":"10","Training":"45.5","Mixed Purpose":"40","User Action":"3.5","Undeclared":"1"}`
	case path == "robots_txt/top/user_agents/directive" && query.Get("directive") == "DISALLOW" && !query.Has("dateRange"):
		data = `"top_0":[{"name":"GPTBot","value":1200,"fully":900,"partially":300},` +
			`{"name":"CCBot","value":800,"fully":750,"partially":50},{"name":"Bytespider","value":400}]`
	default:
		Failure(http.StatusBadRequest, 2001, "invalid input")(w, r)
		return
	}
	Result(data, "")(w, r)
}

// botShare is 61.5 for Iran, and below 40 for the rest.
func botShare(country string) float64 {
	if country == "IR" {
		return 61.5
	}
	return 10 + float64((int(country[0])*31+int(country[1]))%120)/4
}

// series swings by 8 points round a share, once a day.
func series(share float64) string {
	end := time.Now().UTC().Truncate(time.Hour)
	columns := map[string][]string{}
	for at := end.AddDate(0, 0, -7); !at.After(end); at = at.Add(time.Hour) {
		bot := share + 8*math.Sin(float64(at.Hour())*math.Pi/12)
		columns["timestamps"] = append(columns["timestamps"], at.Format(time.RFC3339))
		columns["bot"] = append(columns["bot"], fmt.Sprintf("%f", bot))
		columns["human"] = append(columns["human"], fmt.Sprintf("%f", 100-bot))
	}
	data, _ := json.Marshal(columns) // strings always encode
	return `"serie_0":` + string(data)
}

// Hang answers nothing until the client gives up.
func Hang(_ http.ResponseWriter, r *http.Request) { <-r.Context().Done() }

// Limit answers that the client is over its rate limit.
func Limit(retryAfter string) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Retry-After", retryAfter)
		Failure(http.StatusTooManyRequests, 1015, "rate limited")(w, r)
	}
}
