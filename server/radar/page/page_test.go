package page

import (
	"html"
	"net/http"
	"regexp"
	"strings"
	"testing"
	"time"

	"darban/i18n"
	"darban/server/radar"
	"darban/server/radar/radartest"
	"darban/server/site"
	"darban/web/messages"
)

func wordsIn(lang i18n.Lang) words {
	return words{&site.View{Printer: messages.Printer(lang), Site: &site.Site{Base: "/"}}}
}

func plain[T ~string](markup T) string {
	return html.UnescapeString(regexp.MustCompile(`<[^>]*>`).ReplaceAllString(string(markup), ""))
}

func date(text string) time.Time {
	at, _ := time.Parse(time.DateOnly, text) // a wrong one fails its test
	return at
}

func botsIn(start, end string, bot radar.Percent) *radar.Figure {
	return &radar.Figure{Start: date(start), End: date(end), Shares: []radar.Share{{Label: radar.Bot, Percent: bot}, {Label: radar.Human, Percent: 100 - bot}}}
}

func TestWindowsFollowTheLanguage(t *testing.T) {
	for _, c := range []struct {
		lang             i18n.Lang
		start, end, want string
	}{
		{i18n.English, "2026-06-01", "2026-06-08", "From 1 June to 7 June 2026"},
		{i18n.English, "2025-06-06", "2025-06-06", "On 6 June 2025"},
		{i18n.English, "2025-12-29", "2026-01-05", "From 29 December 2025 to 4 January 2026"},
		{i18n.Persian, "2026-06-01", "2026-06-08", "از ۱۱ خرداد تا ۱۷ خرداد ۱۴۰۵"},
		{i18n.Persian, "2025-03-20", "2025-03-22", "از ۳۰ اسفند ۱۴۰۳ تا ۱ فروردین ۱۴۰۴"},
		{i18n.Arabic, "2026-06-01", "2026-06-08", "من 1 يونيو إلى 7 يونيو 2026"},
	} {
		if got := plain(wordsIn(c.lang).window(date(c.start), date(c.end))); got != c.want {
			t.Errorf("got %q, want %q", got, c.want)
		}
	}
}

func TestEveryHeadlineAndChartIsDated(t *testing.T) {
	figures := radartest.Start(t).Fetch(t).Figures
	for _, lang := range i18n.Langs {
		panels := wordsIn(lang).content(&radar.State{Snapshot: figures}).Panels
		if len(panels) != 4 || len(panels[0].Stories) != 24 {
			t.Fatalf("%s: %d panels, and %d stories in the first", lang, len(panels), len(panels[0].Stories))
		}
		for _, p := range panels {
			for _, s := range p.Stories {
				if !strings.Contains(string(s.Headline), "<time") || len(s.Charts) == 0 {
					t.Errorf("%s, %s %s: %s", lang, p.ID, s.ID, s.Headline)
				}
				for _, c := range s.Charts {
					if !strings.Contains(string(c.Provenance), "<time") || len(c.Table.Rows) == 0 {
						t.Errorf("%s, %s %s: a chart lacks its dates or its table", lang, p.ID, s.ID)
					}
				}
			}
		}
	}
}

func TestNoSentenceSpeaksOfThePresent(t *testing.T) {
	present := regexp.MustCompile(`(?i)\b(today|now|currently|this week|last week|last 7|past 7|ago|live)\b|امروز|اکنون|حال حاضر|این هفته|گذشته|اخیر|الآن|حالي[ًا]|هذا الأسبوع|الماضي`)
	s, err := site.New(site.Options{})
	if err != nil {
		t.Fatal(err)
	}
	data, api := radartest.Stale(t), radartest.Start(t)
	api.Answer("", radartest.Reply(http.StatusForbidden, ""))
	api.Refresh(t, data)
	Add(s, radartest.Open(t, data))
	for _, lang := range i18n.Langs {
		content, err := s.Content(string(lang) + "/radar/")
		main := regexp.MustCompile(`(?s)<main.*</main>`).Find(content)
		if found := present.FindString(plain(string(main))); err != nil || main == nil || found != "" {
			t.Errorf("%s: %q, %v", lang, found, err)
		}
	}
}

func TestMissingFiguresAreSaidToBeMissing(t *testing.T) {
	for _, p := range wordsIn(i18n.English).content(&radar.State{}).Panels {
		for _, s := range p.Stories {
			if !strings.HasPrefix(plain(s.Headline), "No figure") {
				t.Errorf("%s %s: %s", p.ID, s.ID, s.Headline)
			}
		}
	}
}

func TestComparisonLeavesOutAnotherPeriod(t *testing.T) {
	s := wordsIn(i18n.English).comparison(radar.Snapshot{
		radar.BotsKey("EG"): botsIn("2026-12-01", "2026-12-08", 14),
		radar.BotsKey("IQ"): botsIn("2026-12-01", "2026-12-08", 21.46),
		radar.BotsKey("SY"): botsIn("2026-06-01", "2026-06-08", 90),
	})
	const want = "From 1 December to 7 December 2026, the bots' share of requests ranged from 14.0% in Egypt to 21.5% in Iraq."
	if got := plain(s.Headline); got != want || len(s.Charts[0].Table.Rows) != 2 || !strings.Contains(plain(s.Warnings[0]), "Syria") {
		t.Errorf("got %q and %q", got, s.Warnings)
	}
}

func TestNoLineCrossesAGap(t *testing.T) {
	f, share := &radar.Figure{Start: date("2026-06-01"), End: date("2026-06-06")}, radar.Percent(25)
	for i, bot := range []*radar.Percent{&share, &share, nil, &share, &share} {
		f.Points = append(f.Points, radar.Point{Time: f.Start.AddDate(0, 0, i), Bot: bot})
	}
	c := wordsIn(i18n.English).trendChart(f)
	if c.Trend.Line != "M 0 750 250 750h1M 750 750 1000 750h1" || c.Table.Rows[2][1] != "no data" {
		t.Errorf("got %q and %q", c.Trend.Line, c.Table.Rows)
	}
}

// FuzzSnapshot requires that whatever can be imported can be drawn.
func FuzzSnapshot(f *testing.F) {
	for key, rest := range map[string]string{
		"bots/EG":  `"shares":[{"label":"bot","percent":40},{"label":"human","percent":60}],"confidence":2`,
		"trend/IR": `"points":[{"time":"2026-01-01T00:00:00Z","bot":1},{"time":"2026-01-01T01:00:00Z","bot":null},{"time":"2026-01-02T00:00:00Z","bot":100}]`,
		"purposes": `"shares":[{"label":"<script>","percent":40},{"label":"other","percent":60}],"via":"<script>"`,
		"blocked":  `"blocks":[{"agent":"<script>","sites":3,"fully":1,"partly":2},{"agent":"b","sites":0}],"notes":[{"text":"<script>"}]`,
	} {
		f.Add(`{"version":1,"figures":{"` + key + `":{"start":"2026-01-01T00:00:00Z","end":"2026-01-08T00:00:00Z",` + rest + `}}}`)
	}
	w := wordsIn(i18n.Persian)
	f.Fuzz(func(t *testing.T, text string) {
		snapshot, err := radar.Read(strings.NewReader(text))
		if err != nil {
			return
		}
		for _, p := range w.content(&radar.State{Snapshot: snapshot}).Panels {
			for _, s := range p.Stories {
				if markup := markupOf(s); strings.Contains(markup, "<script") {
					t.Errorf("text became markup: %s", markup)
				}
			}
		}
	})
}

// markupOf joins all of a story that the template does not escape.
func markupOf(s story) string {
	parts := append(s.Warnings, s.Headline)
	for _, c := range s.Charts {
		parts = append(parts, c.Caption, c.Provenance)
		for i, row := range c.Table.Rows {
			parts = append(parts, row...)
			if c.Bars != nil {
				parts = append(parts, c.Bars.Rows[i].Label)
			}
		}
	}
	var all strings.Builder
	for _, part := range parts {
		all.WriteString(string(part))
	}
	return all.String()
}

// BenchmarkPage draws, minifies and compresses the page with every figure.
func BenchmarkPage(b *testing.B) {
	s, err := site.New(site.Options{})
	if err != nil {
		b.Fatal(err)
	}
	store := radartest.Open(b, radartest.Stale(b))
	b.ReportAllocs()
	for b.Loop() {
		Add(s, store)
		if _, err := s.Content("fa/radar/"); err != nil {
			b.Fatal(err)
		}
	}
}
