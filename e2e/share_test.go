package e2e

import (
	"encoding/hex"
	"math/rand/v2"
	"strings"
	"testing"

	"darban/internal/browsertest"
	"darban/robotswasm"
	"darban/robotswasm/share"
)

const ownDraft = "User-agent: *\nDisallow: /cart/ # mine"

func fragmentOf(t *testing.T, link share.Link) string {
	t.Helper()
	fragment, err := share.Encode(link)
	if err != nil {
		t.Fatal(err)
	}
	return fragment
}

func TestAShareLinkCarriesBytesAndTellsNoServer(t *testing.T) {
	t.Parallel()
	site, sender, receiver := serve(t), browsertest.New(t), browsertest.New(t)
	pasted := clipboard(sender, site)
	file := robotswasm.BOM + "User-agent: GPTBot\r\nDisallow: /کیف/\r\n# \xC8\x00\n"
	sender.Tester(site + "/fa/")
	sender.Upload("#picker", sender.TempFile("robots.txt", file))
	sender.Wait(`robots.value.includes("GPTBot")`)
	sender.Fill("#url", "/کیف/1")
	sender.Fill("#agent", "GPTBot")
	sender.Click("#share")
	sender.WaitText("#share-result", "کپی شد")
	link := pasted()
	sender.CheckLook("share-made")
	sender.Fill("#url", "/changed")
	sender.Wait(`!document.getElementById("share-link")`)

	receiver.Tester(link)
	receiver.WaitText(blockedVerdict, "GPTBot")
	receiver.Wait(`url.value === "/کیف/1" && !location.hash && document.getElementById("share-wait").hidden`)
	if got := receiver.Download("#download"); got != file {
		t.Errorf("got %q", got)
	}
	for _, r := range append(sender.Requests(), receiver.Requests()...) {
		if r.HasPostData || strings.Contains(r.URL, "share.") {
			t.Errorf("a request may carry the link: %s", r.URL)
		}
	}
}

func TestAShareLinkAsksBeforeReplacingADraft(t *testing.T) {
	t.Parallel()
	site, b := serve(t), browsertest.New(t)
	fragment := fragmentOf(t, share.Link{File: "# theirs", URL: "/theirs", Agent: "bingbot"})
	b.Tester(site + "/ar/")
	b.Fill("#robots", ownDraft)
	b.Tester(site + "/fa/" + fragment)
	b.WaitFor("#share-open")
	b.CheckLook("share-question")
	b.Click("#share-keep")
	b.Wait("!location.hash")
	b.Reload()
	b.WaitFor("#tab-policy")
	b.Wait(`robots.value === %s && url.value !== "/theirs"`, ownDraft)

	b.Do("location.hash = %s;", fragment)
	b.Click("#share-open")
	b.Wait(`robots.value === "# theirs" && url.value === "/theirs" && agent.value === "bingbot"`)
	b.Click("#undo")
	b.Wait("robots.value === %s", ownDraft)
}

func TestBadShareLinksLeaveTheDraftAlone(t *testing.T) {
	t.Parallel()
	site, b := serve(t), browsertest.New(t)
	good := fragmentOf(t, share.Link{File: "# theirs"})
	b.Tester(site + "/en/")
	b.Fill("#robots", ownDraft)
	for fragment, want := range map[string]string{
		good[:len(good)-3]:                     "cut or changed",
		"#share.1.%E0%":                        "cut or changed",
		good + strings.Repeat("A", 100_000):    "over Darban's limit",
		strings.Replace(good, ".1.", ".2.", 1): "newer version",
	} {
		b.Go("about:blank")
		b.Tester(site + "/en/" + fragment)
		b.WaitText("#share-question", want)
		b.Click("#share-keep")
		b.Wait(`robots.value === %s && !document.getElementById("share-question")`, ownDraft)
	}

	noise := make([]byte, share.MaxFragment)
	_, _ = rand.NewChaCha8([32]byte{}).Read(noise) // it never fails
	b.Upload("#picker", b.TempFile("robots.txt", "#"+hex.EncodeToString(noise)))
	b.Wait("robots.value.length > 1000")
	b.Click("#share")
	b.WaitText("#share-result", "too large for a link")
	b.Wait(`!document.getElementById("share-link")`)
}

func TestAShareLinkKeepsAStatusThatTheMenuLacks(t *testing.T) {
	site, b := serve(t), browsertest.New(t)
	b.Tester(site + "/en/" + fragmentOf(t, share.Link{URL: "/shared", Agent: "Googlebot", Status: "500"}))
	b.WaitText("#verdict", "/shared")
	if got := browsertest.Eval[string](b, "verdict.dataset.allowed"); got != "false" {
		t.Errorf("allowed is %s after status 500:\n%s", got, b.Text("#verdict"))
	}
}
