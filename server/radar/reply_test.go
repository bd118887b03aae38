package radar_test

import (
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	"darban/server/radar"
	"darban/server/radar/radartest"
)

const hours = `"timestamps":["2026-01-01T00:00:00Z","2026-01-01T01:00:00Z","2026-01-01T02:00:00Z","2026-01-01T03:00:00Z","2026-01-01T04:00:00Z"]`

func TestASeriesKeepsItsGapsAndDropsItsUnfinishedPoint(t *testing.T) {
	body := radartest.Body(`"serie_0":{`+hours+`,"bot":["10",null,"0","40","99"],"human":["90",null,"0","60","1"]}`, "")
	f := radar.ParseAsEachKind([]byte(body))[radar.TrendKey(radar.Iran)]
	if f == nil || len(f.Points) != 4 || f.End.Sub(f.Start) != 4*time.Hour {
		t.Fatalf("got %+v", f)
	}
	if p := f.Points; *p[0].Bot != 10 || p[1].Bot != nil || p[2].Bot != nil || *p[3].Bot != 40 {
		t.Errorf("got %+v", p)
	}
}

func TestUnsoundRepliesGiveNoFigure(t *testing.T) {
	for name, body := range map[string]string{
		"fractions":         radartest.Body(`"summary_0":{"bot":"0.4","human":"0.6"}`, ""),
		"another scale":     radartest.Body(`"summary_0":{"bot":"40","human":"60"}`, `"normalization":"RAW_VALUES"`),
		"over 100":          radartest.Body(`"summary_0":{"bot":"70","human":"70"}`, ""),
		"negative":          radartest.Body(`"summary_0":{"bot":"-5","human":"100"}`, ""),
		"NaN":               radartest.Body(`"summary_0":{"bot":"NaN","human":"100"}`, ""),
		"only the rest":     radartest.Body(`"summary_0":{"other":"100"}`, ""),
		"no dates":          radartest.Body(`"summary_0":{"bot":"40","human":"60"}`, `"dateRange":[]`),
		"future dates":      radartest.Body(`"summary_0":{"bot":"40","human":"60"}`, `"dateRange":[{"startTime":"2999-01-01T00:00:00Z","endTime":"2999-01-08T00:00:00Z"}]`),
		"a short series":    radartest.Body(`"serie_0":{`+hours+`,"bot":["10"],"human":["90"]}`, ""),
		"a null count":      radartest.Body(`"top_0":[{"name":"GPTBot","value":null}]`, ""),
		"a part over whole": radartest.Body(`"top_0":[{"name":"GPTBot","value":5,"fully":6}]`, ""),
	} {
		if got := radar.ParseAsEachKind([]byte(body)); len(got) > 0 {
			t.Errorf("%s gave %s", name, encode(t, got))
		}
	}
}

// FuzzReply requires that whatever a reply gives can be stored and read back.
func FuzzReply(f *testing.F) {
	f.Add(radartest.Body(`"summary_0":{"bot":"75.420644","human":24.579356}`, ""))
	f.Add(radartest.Body(`"serie_0":{`+hours+`,"bot":["10",null,"0","40","99"],"human":["90",null,"0","60","1"]}`, ""))
	f.Add(radartest.Body(`"top_0":[{"name":"GPTBot","value":312,"fully":250,"partially":62},{"name":"<b>","value":1}]`, `"confidenceInfo":null`))
	f.Add(radartest.Body(`"summary_0":{"Search":"100"}`, `"confidenceInfo":{"level":1,"annotations":[{"description":"a","startDate":"9999-12-31T23:00:00-05:00"}]}`))
	f.Add(`{"success":false,"errors":[{"code":7003,"message":"Not Found"}],"result":{}}`)
	f.Fuzz(func(t *testing.T, body string) {
		figures := radar.ParseAsEachKind([]byte(body))
		if len(figures) == 0 {
			return
		}
		stored := encode(t, figures)
		if again, err := radar.Read(strings.NewReader(stored)); err != nil || encode(t, again) != stored {
			t.Errorf("%s is not read back: %#v", stored, err)
		}
	})
}

func TestTheTokenDoesNotFollowARedirect(t *testing.T) {
	elsewhere := httptest.NewServer(http.HandlerFunc(func(http.ResponseWriter, *http.Request) { t.Error("the redirect was followed") }))
	defer elsewhere.Close()
	api := radartest.Start(t)
	api.Answer("", http.RedirectHandler(elsewhere.URL, http.StatusFound).ServeHTTP)
	if fault := api.Fetch(t).Fault; fault == nil || fault.Cause != radar.Unreachable {
		t.Errorf("got %+v", fault)
	}
}

func BenchmarkRefresh(b *testing.B) {
	api := radartest.Start(b)
	b.ReportAllocs()
	for b.Loop() {
		api.Refresh(b, b.TempDir())
	}
}
