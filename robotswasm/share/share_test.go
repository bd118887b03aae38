package share

import (
	"bytes"
	"compress/zlib"
	"encoding/base64"
	"errors"
	"math/rand/v2"
	"strconv"
	"strings"
	"testing"

	"darban/robotswasm/msg"
)

var sample = Link{URL: "/کیف/", Agent: "GPTBot", Status: "503", File: "\uFEFFUser-agent: *\r\nDisallow: /\xC8\xCD\x00\n"}

func encode(t testing.TB, l Link) string {
	t.Helper()
	fragment, err := Encode(l)
	if err != nil {
		t.Fatal(err)
	}
	return fragment
}

// forge packs any bytes as a link of this version.
func forge(plain string) string {
	var packed bytes.Buffer
	w := zlib.NewWriter(&packed)
	_, _ = w.Write([]byte(plain)) // a bytes.Buffer takes every write
	_ = w.Close()
	return "#share.1." + base64.RawURLEncoding.EncodeToString(packed.Bytes())
}

func noise(n int) string {
	data := make([]byte, n)
	_, _ = rand.NewChaCha8([32]byte{}).Read(data) // it never fails
	return string(data)
}

// Links are in people's messages for good, so this one must always open.
func TestALinkOfVersion1(t *testing.T) {
	got, err := Decode("#share.1.eJxj0k9kcw8IccovYZAOLU4t0k1MT80rsVLQ4nLJLE7Myckvt1LQT-QCANvfC2A")
	if want := (Link{URL: "/a", Agent: "GPTBot", File: "User-agent: *\nDisallow: /a\n"}); got != want || err != nil {
		t.Errorf("got %q, %v", got, err)
	}
}

func TestBadLinks(t *testing.T) {
	good := encode(t, sample)
	for name, c := range map[string]struct {
		fragment string
		want     error
	}{
		"ends a sentence":  {good + ").", nil},
		"newer":            {strings.Replace(good, ".1.", ".2.", 1), ErrNewer},
		"much newer":       {"#share.10.a new alphabet", ErrNewer},
		"no version":       {strings.Replace(good, ".1.", "..", 1), ErrDamaged},
		"too long":         {forge("\x00\x00\x00\xB0\xEA\x01" + noise(30000)), ErrOversized},
		"a bomb":           {forge(strings.Repeat("\x00", 20*MaxBytes)), ErrOversized},
		"a field too few":  {forge("\x00\x00\x00"), ErrDamaged},
		"a field too many": {forge("\x00\x00\x00\x00\x00"), ErrDamaged},
		"a huge length":    {forge("\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF\x01"), ErrDamaged},
	} {
		if _, err := Decode(c.fragment); !errors.Is(err, c.want) {
			t.Errorf("%s: got %v, want %v", name, err, c.want)
		}
	}
}

func TestACutOrChangedLinkNeverGivesAnotherFile(t *testing.T) {
	good := encode(t, sample)
	for i := range len(good) {
		if _, err := Decode(good[:i]); !errors.Is(err, ErrDamaged) {
			t.Errorf("cut at %d: got %v", i, err)
		}
		for _, c := range "Aa0-_ %" {
			if got, err := Decode(good[:i] + string(c) + good[i+1:]); err == nil && got != sample {
				t.Errorf("%c at %d: got %q", c, i, got)
			}
		}
	}
}

func TestTooLargeForALink(t *testing.T) {
	for _, file := range []string{noise(MaxFragment), strings.Repeat("#", MaxBytes)} {
		if _, err := Encode(Link{File: file}); !errors.Is(err, ErrTooLarge) {
			t.Errorf("%d bytes: got %v", len(file), err)
		}
	}
	largest := Link{File: strings.Repeat("#", MaxBytes-6)}
	if got, err := Decode(encode(t, largest)); got != largest {
		t.Errorf("the largest link did not open: %v", err)
	}
}

func FuzzRoundTrip(f *testing.F) {
	f.Add(sample.URL, sample.Agent, sample.Status, sample.File)
	f.Add("", "", "", "")
	f.Fuzz(func(t *testing.T, url, agent, status, file string) {
		want := Link{url, agent, status, file}
		fragment, err := Encode(want)
		if errors.Is(err, ErrTooLarge) && len(url+agent+status+file) > MaxFragment/2 {
			return
		}
		if got, err := Decode(fragment); got != want || err != nil {
			t.Errorf("got %q, %v", got, err)
		}
	})
}

// The second argument is packed first, or the checksum would hide the fields' reader from the fuzzer.
func FuzzDecode(f *testing.F) {
	f.Add(encode(f, sample), "\x02/a\x01b\x00\x01#")
	f.Add("#share.2.", "\x80")
	f.Fuzz(func(t *testing.T, fragment, plain string) {
		for _, fragment := range []string{fragment, forge(plain)} {
			l, err := Decode(fragment)
			if err != nil && (l != Link{} || !errors.As(err, new(msg.Message))) || len(l.URL+l.Agent+l.Status+l.File) > MaxBytes {
				t.Errorf("%q gave %q, %v", fragment, l, err)
			}
		}
	})
}

func BenchmarkRoundTrip(b *testing.B) {
	l := sample
	for i := range 5000 {
		l.File += "Disallow: /product/" + strconv.Itoa(i*7) + "/\n"
	}
	b.SetBytes(int64(len(l.File)))
	for b.Loop() {
		if _, err := Decode(encode(b, l)); err != nil {
			b.Fatal(err)
		}
	}
}
