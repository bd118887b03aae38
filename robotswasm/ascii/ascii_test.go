package ascii_test

import (
	"encoding/hex"
	"testing"
	"unicode"

	"darban/robotswasm/ascii"
)

func TestClassesEndAtASCII(t *testing.T) {
	for r := range rune(0x2200) {
		plain := r <= unicode.MaxASCII
		if ascii.IsLetter(r) != (plain && unicode.IsLetter(r)) || ascii.IsDigit(r) != (plain && unicode.IsDigit(r)) ||
			ascii.IsHex(r) != unicode.Is(unicode.ASCII_Hex_Digit, r) {
			t.Errorf("%U is in the wrong class", r)
		}
	}
}

func TestEveryEscape(t *testing.T) {
	for n := range 1 << 16 {
		pair := string([]byte{byte(n >> 8), byte(n)})
		want, err := hex.DecodeString(pair)
		if got, ok := ascii.Unescape("/%"+pair, 1), ascii.IsEscape("/%"+pair, 1); ok != (err == nil) || ok && got != want[0] {
			t.Fatalf("%q gives %X, %t", pair, got, ok)
		}
	}
	for _, short := range []string{"%", "%4", "x41"} {
		if ascii.IsEscape(short, 0) {
			t.Errorf("%q is taken for an escape", short)
		}
	}
}

func TestToLowerKeepsOtherBytes(t *testing.T) {
	if got := ascii.ToLower("GPT-\u212A\xC8Z"); got != "gpt-\u212A\xC8z" {
		t.Errorf("got %q", got)
	}
}

func TestIsDecimal(t *testing.T) {
	for text, want := range map[string]bool{"10": true, "0.5": true, ".5": true, "": false, ".": false, "1.2.3": false, "-1": false, "۵": false} {
		if ascii.IsDecimal(text) != want {
			t.Errorf("%q: want %t", text, want)
		}
	}
}
