package e2e

import (
	"testing"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/cdproto/storage"
	"github.com/chromedp/chromedp"

	"darban/i18n"
	"darban/internal/browsertest"
	"darban/server"
)

func installFaults(b *browsertest.Tab, url string) (faults []string) {
	b.T.Helper()
	b.Go(url)
	result, err := chromedp.Call(b.Ctx, page.GetInstallabilityErrors, cdp.Empty{})
	b.Must(err)
	for _, fault := range result.InstallabilityErrors {
		faults = append(faults, fault.ErrorID)
	}
	return faults
}

func TestChromiumCanInstallEveryLanguage(t *testing.T) {
	t.Parallel()
	for _, base := range []string{"/", "/web/darban/"} {
		home, b := listen(t, newServer(t, server.Config{BaseURL: base})).URL+base, browsertest.New(t)
		if len(installFaults(b, home+"404.html")) == 0 {
			t.Fatal("this Chromium finds no fault even in a page with no manifest")
		}
		for _, lang := range i18n.Langs {
			faults := installFaults(b, home+string(lang)+"/guide/")
			manifest, err := chromedp.Call(b.Ctx, page.GetAppManifest, page.GetAppManifestParams{})
			b.Must(err)
			if len(faults)+len(manifest.Errors) > 0 || manifest.Manifest.StartURL != home+string(lang)+"/" {
				t.Errorf("%s%s: %q, %d errors in the manifest, starting at %s", base, lang, faults, len(manifest.Errors), manifest.Manifest.StartURL)
			}
		}
	}
}

func TestTheInstallButton(t *testing.T) {
	t.Parallel()
	site, b := serve(t), browsertest.New(t)
	b.BeforeLoad(`navigator.storage.persist = async () => (window.persisted = true);
		addEventListener("beforeinstallprompt", (event) => event.isTrusted && event.stopImmediatePropagation());`)
	b.Go(site + "/fa/about/")
	b.WaitFor("#announcement")
	b.Wait("window.persisted")
	b.Click("#install")
	b.WaitFor("#install-help")
	b.CheckLook("install-help")
	b.Do(`dispatchEvent(Object.assign(new Event("beforeinstallprompt"), { prompt: async () => (window.prompted = true) }));`)
	b.Click("#install")
	b.Wait(`window.prompted && document.getElementById("install-help").hidden`)
}

func TestWhyNothingIsSavedIsSaid(t *testing.T) {
	t.Parallel()
	site := serve(t)
	for state, script := range map[string]string{
		// Loopback counts as secure, so plain HTTP has to be played.
		"insecure":    `Object.defineProperty(window, "isSecureContext", { value: false }); delete Navigator.prototype.serviceWorker;`,
		"unsupported": `ServiceWorkerContainer.prototype.register = () => Promise.reject(new DOMException("denied", "SecurityError"));`,
	} {
		b := browsertest.New(t)
		b.BeforeLoad(script)
		b.Tester(site + "/en/")
		b.WaitFor(`#offline [data-when="` + state + `"]`)
		b.WaitFor(blockedVerdict)
		b.Wait(`!document.getElementById("install").checkVisibility()`)
	}
}

func TestFullStorageCostsOnlyOfflineUse(t *testing.T) {
	t.Parallel()
	site, b := serve(t), browsertest.New(t)
	quota := func(bytes float64) {
		_, err := chromedp.Call(b.Ctx, storage.OverrideQuotaForOrigin, storage.OverrideQuotaForOriginParams{Origin: site, QuotaSize: &bytes})
		b.Must(err)
	}
	quota(100e3)
	b.Tester(site + "/en/")
	b.WaitFor(`#offline [data-when="failed"]`)
	checkSearch(b, site)

	quota(4e6) // room for the guide, and not for the wasm
	b.Tester(site + "/en/")
	waitSaved(b, "guide")
	b.Reload()
	b.WaitFor(blockedVerdict)
}
