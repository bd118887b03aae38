package pagescan

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"darban/robotswasm/catalog"
)

func agent(name string) catalog.Agent {
	a, _ := catalog.Resolve(name)
	return a
}

func TestNoindexTags(t *testing.T) {
	for _, c := range []struct {
		agent, page string
		want        bool
	}{
		{"Googlebot", `<meta name="robots" content="noindex">`, true},
		{"Googlebot", `<META CONTENT='Follow, NOINDEX' NAME=Robots />`, true},
		{"Googlebot", `<meta name="robots" content="none">`, true},
		{"Googlebot", `<meta name="robots" content="index"><body><meta name="googlebot" content="noindex nofollow">`, true},
		{"Googlebot", `<noscript><meta name="robots" content="noindex"></noscript>`, true},
		{"Googlebot-Image", `<meta name="googlebot" content="noindex">`, true},
		{"YandexBot", `<meta name="yandex" content="noindex">`, true},
		{"MyBot", `<meta name="mybot" content="noindex">`, true},
		{"bingbot", `<meta name="googlebot" content="noindex">`, false},
		{"Applebot", `<meta name="googlebot" content="noindex">`, false},
		{"Googlebot", `<meta name="googlebot-news" content="noindex">`, false},
		{"Googlebot", `<meta name="robots" content="max-image-preview: none, noimageindex">`, false},
		{"Googlebot", `<meta name="description" content="noindex">`, false},
		{"Googlebot", `<!-- <meta name="robots" content="noindex"> -->`, false},
		{"Googlebot", `<script>"<meta name=robots content=noindex>"</script>`, false},
		{"Googlebot", `<template><meta name="robots" content="noindex"></template>`, false},
	} {
		if got := Scan(c.page, agent(c.agent)).Noindex != nil; got != c.want {
			t.Errorf("%s, %s: got %t", c.agent, c.page, got)
		}
	}
}

func TestNoindexHeaders(t *testing.T) {
	for values, want := range map[string]bool{
		"noindex":                              true,
		"nofollow\nNone":                       true,
		"Googlebot: nofollow, noindex":         true,
		"bingbot: nofollow\nnoindex":           true,
		"max-snippet: 20, noindex":             true,
		"bingbot: noindex, googlebot: noindex": true,
		"unavailable_after: Fri, 25 Jun 2100 15:00:00 PST, noindex": true,
		"bingbot: nofollow, noindex":                                false,
		"googlebot: max-image-preview:none":                         false,
		"all":                                                       false,
	} {
		if _, got := NoindexHeader(strings.Split(values, "\n"), agent("Googlebot")); got != want {
			t.Errorf("%q: got %t", values, got)
		}
	}
}

const sample = `<base href="/b/"><base href="/second/">
<link rel="Alternate StyleSheet" href="a.css?x=1&amp;y=2"><link rel=canonical href=/page>
<link rel=preload as=script href=b.js><link rel=preload as=fetch href=/api>
<script src="b.js"></script><script>document.write("<img src=no.png>")</script>
<style>@import "c.css"; /* url(no.png) */ p { background: URL( 'کیف.png' ) } a::after { content: "no.png" }</style>
<img src="data:image/gif;base64,R0" data-src="d.jpg" srcset="e,1.jpg 1x,f.jpg 2x">
<picture><source srcset="g.webp, h.webp 2x"></picture><video poster=i.jpg src=no.mp4></video>
<a href=/link style="background:url(j.png)">x</a>`

func TestResources(t *testing.T) {
	page := Scan(sample, agent("Googlebot"))
	want := strings.Fields("a.css?x=1&y=2 b.js c.css کیف.png d.jpg e,1.jpg f.jpg g.webp h.webp i.jpg j.png")
	if page.Base != "/b/" || page.More || !slices.Equal(page.Resources, want) {
		t.Errorf("%+v", page)
	}
}

func gallery(images int) string {
	var page strings.Builder
	for i := range images {
		fmt.Fprintf(&page, `<div class="item" style="color:red"><a href="/p/%d"><img src="/%d.jpg" alt="کیف چرم"></a><p>قیمت</p></div>`, i, i)
	}
	return page.String()
}

func TestNoindexIsFoundPastTheResourceLimit(t *testing.T) {
	page := Scan(gallery(MaxResources+1)+`<meta name=robots content=noindex>`, agent("Googlebot"))
	if len(page.Resources) != MaxResources || !page.More || page.Noindex == nil {
		t.Errorf("%d resources, more %t, noindex %v", len(page.Resources), page.More, page.Noindex)
	}
}

func FuzzScan(f *testing.F) {
	f.Add(sample)
	f.Add(`<meta name=robots content="googlebot: none"><img srcset=",, a,"><style>@import url(`)
	googlebot := agent("Googlebot")
	f.Fuzz(func(t *testing.T, src string) {
		NoindexHeader([]string{src}, googlebot)
		found := slices.Sorted(slices.Values(Scan(src, googlebot).Resources))
		if len(found) > MaxResources || slices.Contains(found, "") || len(slices.Compact(found)) != len(found) {
			t.Errorf("%q", found)
		}
	})
}

func BenchmarkScan(b *testing.B) {
	for _, images := range []int{1000, 100_000} {
		page, googlebot := gallery(images), agent("Googlebot")
		b.Run(fmt.Sprint(images), func(b *testing.B) {
			b.SetBytes(int64(len(page)))
			for b.Loop() {
				Scan(page, googlebot)
			}
		})
	}
}
