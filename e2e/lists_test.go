package e2e

import (
	"encoding/csv"
	"fmt"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"darban/internal/browsertest"
	"darban/internal/corpus"
	"darban/robotswasm"
	"darban/robotswasm/urllist/listtest"
	"darban/server"
)

// openTool loads the tester with a file in its editor, and opens a tab.
func openTool(b *browsertest.Tab, url, robots, tab string) {
	b.T.Helper()
	b.Tester(url)
	b.Upload("#picker", b.TempFile("robots.txt", robots))
	b.Wait("robots.value === %s", strings.ReplaceAll(robots, "\r", ""))
	b.Click("#tab-" + tab)
	b.WaitFor("#panel-" + tab + " .lead")
}

func waitJob(b *browsertest.Tab, tab, text string) {
	b.T.Helper()
	b.WaitText("#"+tab+`-result[data-state="done"]`, text)
}

// giveFiles gives a tab its files, and waits for the job that they start.
func giveFiles(b *browsertest.Tab, tab, text string, paths ...string) {
	b.T.Helper()
	b.Upload("#"+tab+"-files", paths...)
	b.WaitText("#"+tab+"-source .chosen", filepath.Base(paths[0]))
	waitJob(b, tab, text)
}

func chooseOption(b *browsertest.Tab, selector string, index int) {
	b.T.Helper()
	b.Do(`const s = document.querySelector(%s); s.selectedIndex = %s; s.dispatchEvent(new Event("change"));`, selector, index)
}

// csvRows returns the first columns of each row, joined.
func csvRows(b *browsertest.Tab, text string, columns int) (rows []string) {
	b.T.Helper()
	records, err := csv.NewReader(strings.NewReader(strings.TrimPrefix(text, robotswasm.BOM))).ReadAll()
	b.Must(err)
	for _, record := range records {
		rows = append(rows, strings.Join(record[:columns], " "))
	}
	return rows
}

func numberedURLs(n int) string {
	var list strings.Builder
	for i := range n {
		fmt.Fprintf(&list, "https://shop.example/%s/%d\n", []string{"%DA%A9%DB%8C%D9%81", "shoes"}[i%2], i)
	}
	return list.String()
}

func TestEveryFormOfAListGivesTheCommandsVerdicts(t *testing.T) {
	t.Parallel()
	site, b := serve(t), browsertest.New(t)
	robots := b.TempFile("robots.txt", listtest.Robots)
	openTool(b, site+"/en/", listtest.Robots, "lists")
	b.Fill("#lists-text", strings.Join(listtest.URLs(), "\n"))
	waitJob(b, "lists", "4 blocked and 2 allowed")
	saved := b.Download("#lists-download")
	if !strings.HasPrefix(saved, robotswasm.BOM) || !strings.Contains(saved, "https://shop.example/کیف/2") {
		t.Errorf("Excel would not show this as Persian:\n%s", saved)
	}
	want := csvRows(b, saved, 4)
	b.Do(`const field = document.querySelector("#lists-text"); field.select(); document.execCommand("delete");`)
	for name, content := range listtest.Forms() {
		path := b.TempFile(name, content)
		giveFiles(b, "lists", "The list has blocked URLs", path)
		if got := csvRows(b, b.Download("#lists-download"), 4); !slices.Equal(got, want) {
			t.Errorf("%s in the browser: %q", name, got)
		}
		command := exec.Command(filepath.Join(corpus.Root(t), "bin", "darban"), "check", robots, "--urls", path, "--format", "csv")
		if out, _ := command.Output(); command.ProcessState.ExitCode() != 1 || !slices.Equal(csvRows(b, string(out), 4), want) {
			t.Errorf("%s in the command: %s\n%s", name, command.ProcessState, out)
		}
	}
	for _, r := range b.Requests() {
		if r.HasPostData || strings.Contains(r.URL, "shop.example") {
			t.Errorf("a request may carry the list: %s", r.URL)
		}
	}
}

func TestAListIsPagedFilteredAndFollowsTheEditor(t *testing.T) {
	t.Parallel()
	site, b := serve(t), browsertest.New(t)
	openTool(b, site+"/en/", listtest.Robots, "lists")
	// A paste of this size is kept out of the textarea.
	b.Fill("#lists-text", numberedURLs(1000))
	waitJob(b, "lists", "1 to 25 of 1,000")
	b.Wait(`document.querySelector("#lists-text").value === ""`)
	b.Click("#lists-next")
	b.WaitText("#lists-rows", "https://shop.example/کیف/26")
	b.Fill("#lists-filter", "كيف/99")
	b.WaitText("#lists-place", "1 to 5 of 5")
	if got := csvRows(b, b.Download("#lists-download"), 1); len(got) != 1+5 {
		t.Errorf("the filtered download holds %q", got)
	}
	chooseOption(b, "#lists-show", 2)
	b.WaitText("#lists-place", "No row")

	b.Click(`#lists-agents [value="GPTBot"]`)
	waitJob(b, "lists", "GPTBot: 500 blocked")
	b.Click(".tally summary")
	b.Click(`.tally [data-rule="2"]`)
	b.WaitText("#lists-place", "of 500")
	b.Click("#lists-any-line")
	b.WaitText("#lists-place", "of 2,000")
	chooseOption(b, "#lists-only", 2)
	b.WaitText("#lists-place", "of 1,000")

	b.Fill("#robots", "User-agent: *\nDisallow:\n")
	b.WaitFor(`#lists-result[data-state="done"] [data-tone="allowed"]`)
	b.Fill("#robots", "<!doctype html>\n<html>")
	waitJob(b, "lists", "not a usable")
	b.Wait(`!document.querySelector('#lists-result :is(.good, [data-tone="allowed"])')`)
}

func TestBadListsInTheTester(t *testing.T) {
	t.Parallel()
	site, b := serve(t), browsertest.New(t)
	openTool(b, site+"/en/", listtest.Robots, "lists")
	sitemap := listtest.Forms()["sitemap.xml"]
	for name, c := range map[string][2]string{
		"book.xlsx":  {"PK\x03\x04[Content_Types].xml", "CSV UTF-8"},
		"empty.txt":  {"", "No URL was found"},
		"cut.xml.gz": {listtest.Gzip(sitemap)[:200], "cut short"},
		"cut.xml":    {sitemap[:700], "cut short"},
		"row.txt":    {"/a\nmailto:<b>a</b>\n/b", "row 2: mailto:<b>a</b>"},
		"index.xml":  {"<sitemapindex><sitemap><loc>https://shop.example/a.xml</loc></sitemap></sitemapindex>", "Only 0 of 1"},
	} {
		giveFiles(b, "lists", c[1], b.TempFile(name, c[0]))
		b.Wait(`!document.querySelector('#lists-result [data-tone="allowed"]')`)
	}
	links := b.TempFile("links.csv", "Source,Destination\n/about,/cart/\n")
	giveFiles(b, "lists", "1: Source, 2: Destination", links)
	b.Fill("#lists-column", "destination")
	waitJob(b, "lists", "1 blocked")

	b.Must(os.Remove(links))
	b.Fill("#lists-column", "1")
	waitJob(b, "lists", "choose it again")
}

func TestAFolderOfSitemapsAndADrop(t *testing.T) {
	t.Parallel()
	site, b := serve(t), browsertest.New(t)
	openTool(b, site+"/en/", listtest.Robots, "lists")
	folder := t.TempDir()
	for name, content := range map[string]string{
		"index.xml": "<sitemapindex><sitemap><loc>https://shop.example/a.xml</loc></sitemap></sitemapindex>",
		"a.xml":     listtest.Forms()["sitemap.xml"], ".DS_Store": "junk",
	} {
		b.Must(os.WriteFile(filepath.Join(folder, name), []byte(content), 0o600))
	}
	b.Upload("#lists-folder", folder)
	waitJob(b, "lists", "supplied: 1 of 1")
	waitJob(b, "lists", "The sitemap lists URLs that are blocked")

	b.Click("#lists-remove")
	b.Wait(`document.querySelector("#lists-result").dataset.state === "idle"`)
	dropFromDisk(b, "#lists-source", folder)
	waitJob(b, "lists", "supplied: 1 of 1")
	b.WaitFor(`#lists-result [data-tone="blocked"]`)
}

func TestAJobCanBeCancelledAndRunAgain(t *testing.T) {
	t.Parallel()
	site, b := serve(t), browsertest.New(t)
	openTool(b, site+"/en/", listtest.Robots, "lists")
	// The click comes with the first sign of progress, so it cannot be too late.
	b.Do(`new MutationObserver(([{ target }], observer) => {
			if (target.value > 0) { observer.disconnect(); document.querySelector("#lists-cancel").click(); }
		}).observe(document.querySelector("#lists-progress"), { attributes: true });`)
	b.Upload("#lists-files", b.TempFile("long.txt", numberedURLs(100_000)))
	b.WaitText(`#lists-result[data-state="cancelled"]`, "cancelled")
	b.Click("#lists-retry")
	waitJob(b, "lists", "50,000 blocked")
}

func TestJobsRunOfflineInAStaticExportUnderASubPath(t *testing.T) {
	t.Parallel()
	folder := t.TempDir()
	_, err := newServer(t, server.Config{BaseURL: "https://static.example/web/darban/", Static: true}).Site.Export(folder)
	l, b := newLink(t, http.StripPrefix("/web/darban", http.FileServer(http.Dir(folder)))), browsertest.New(t)
	b.Must(err)
	b.ExpectConsoleErrors()
	b.Go(l.URL + "/web/darban/en/")
	waitSaved(b, "tester")
	l.become(http.HandlerFunc(dropConnection))
	emptyHTTPCache(b)
	openTool(b, l.URL+"/web/darban/en/", listtest.Robots, "lists")
	giveFiles(b, "lists", "4 blocked", b.TempFile("sitemap.xml.gz", listtest.Forms()["sitemap.xml.gz"]))
}

// Over plain HTTP, or before it has saved the tester, there is no service worker.
func TestJobsRunAfterTheLinkIsCutWithNoServiceWorker(t *testing.T) {
	t.Parallel()
	l, b := newLink(t, newServer(t, server.Config{})), browsertest.New(t)
	b.BeforeLoad(`delete Navigator.prototype.serviceWorker;`)
	b.Tester(l.URL + "/en/")
	b.Wait(`performance.getEntriesByType("resource").some((entry) => entry.name.includes("/assets/worker"))`)
	l.become(http.HandlerFunc(dropConnection))
	b.ExpectConsoleErrors()
	b.Click("#tab-lists")
	b.Fill("#lists-text", "/cart/\n/about")
	waitJob(b, "lists", "1 blocked and 1 allowed")
}
