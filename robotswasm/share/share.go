// Package share packs a file and a question into the fragment of a link, which
// a browser sends to no server. docs/app.md describes the format.
package share

import (
	"bytes"
	"compress/zlib"
	"encoding/base64"
	"encoding/binary"
	"io"
	"strings"

	"darban/robotswasm/ascii"
	"darban/robotswasm/msg"
)

const (
	// Prefix starts the fragment of every share link, of any version.
	Prefix  = "#share."
	version = "1"
	// MaxFragment is the longest fragment, in characters.
	MaxFragment = 32_000
	// MaxBytes bounds what a fragment unpacks to.
	MaxBytes = 1 << 20
)

// The reasons why a link cannot be made or read.
var (
	ErrTooLarge  = msg.Message{Key: "share.too-large"}
	ErrOversized = msg.Message{Key: "share.oversized"}
	ErrDamaged   = msg.Message{Key: "share.damaged"}
	ErrNewer     = msg.Message{Key: "share.newer"}
)

// Link is what travels. Every field keeps its exact bytes.
type Link struct {
	URL, Agent, Status, File string
}

func (l *Link) fields() []*string { return []*string{&l.URL, &l.Agent, &l.Status, &l.File} }

// Encode returns the fragment, with its "#".
func Encode(l Link) (string, error) {
	var plain []byte
	for _, field := range l.fields() {
		plain = binary.AppendUvarint(plain, uint64(len(*field)))
		if len(plain)+len(*field) > MaxBytes {
			return "", ErrTooLarge
		}
		plain = append(plain, *field...)
	}
	var packed bytes.Buffer
	w := zlib.NewWriter(&packed)
	_, _ = w.Write(plain) // a bytes.Buffer takes every write
	_ = w.Close()
	fragment := Prefix + version + "." + base64.RawURLEncoding.EncodeToString(packed.Bytes())
	if len(fragment) > MaxFragment {
		return "", ErrTooLarge
	}
	return fragment, nil
}

// Decode reads a fragment that starts with Prefix. It ignores what follows the
// data, such as the full stop of the sentence that held the link.
func Decode(fragment string) (Link, error) {
	rest, ours := strings.CutPrefix(fragment, Prefix)
	number, data, whole := strings.Cut(rest, ".")
	switch {
	case !ours || !whole || strings.Trim(number, "0") == "" || !ascii.OnlyDigits(number):
		return Link{}, ErrDamaged
	case number != version:
		return Link{}, ErrNewer
	}
	if end := strings.IndexFunc(data, func(r rune) bool { return !ascii.IsWord(r) }); end >= 0 {
		data = data[:end]
	}
	if len(Prefix+version+".")+len(data) > MaxFragment {
		return Link{}, ErrOversized
	}
	plain, err := unpack(data)
	if err != nil {
		return Link{}, err
	}
	return split(plain)
}

// unpack relies on zlib's checksum to catch a link that was cut or changed.
func unpack(data string) ([]byte, error) {
	r, err := zlib.NewReader(base64.NewDecoder(base64.RawURLEncoding, strings.NewReader(data)))
	if err != nil {
		return nil, ErrDamaged
	}
	plain, err := io.ReadAll(io.LimitReader(r, MaxBytes+1))
	switch {
	case len(plain) > MaxBytes:
		return nil, ErrOversized
	case err != nil:
		return nil, ErrDamaged
	}
	return plain, nil
}

func split(plain []byte) (Link, error) {
	var l Link
	for _, field := range l.fields() {
		length, n := binary.Uvarint(plain)
		if n <= 0 || length > uint64(len(plain)-n) {
			return Link{}, ErrDamaged
		}
		end := n + int(length)
		*field, plain = string(plain[n:end]), plain[end:]
	}
	if len(plain) > 0 {
		return Link{}, ErrDamaged
	}
	return l, nil
}
