// Package input reads users' lists and logs as streams of UTF-8 text, however
// they were compressed or saved, in memory that does not grow with the file.
package input

import (
	"bufio"
	"errors"
	"io"
	"strings"

	"github.com/klauspost/compress/flate"
	"github.com/klauspost/compress/gzip"
	"golang.org/x/text/encoding/unicode"

	"darban/robotswasm"
	"darban/robotswasm/msg"
)

// File is a list or a log, open for reading.
type File struct {
	io.Reader
	Name string
	// Size is the number of bytes that Reader holds, or 0 when that is unknown.
	Size int64
}

const (
	// magicBytes reaches the signature of a tar archive.
	magicBytes = 512
	// maxGzipLayers allows for a .gz file that a server compressed once more.
	maxGzipLayers = 2
	gzipMagic     = "\x1F\x8B"
)

// Open unpacks and decodes r. It refuses the kinds of file that are not text.
func Open(r io.Reader) (*Text, error) {
	for layer := 0; ; layer++ {
		buffered := bufio.NewReaderSize(r, 32<<10)
		magic, err := buffered.Peek(magicBytes)
		head := string(magic)
		if err != nil && !errors.Is(err, io.EOF) {
			return nil, err
		}
		if !strings.HasPrefix(head, gzipMagic) || layer == maxGzipLayers {
			if err := refuse(head); err != nil {
				return nil, err
			}
			return newText(decoded(buffered, head)), nil
		}
		unpacked, err := gzip.NewReader(buffered)
		if err != nil {
			return nil, gzipError(err)
		}
		r = gzipReader{unpacked}
	}
}

func refuse(head string) error {
	starts := func(magic string) bool { return strings.HasPrefix(head, magic) }
	switch {
	case starts("\xD0\xCF\x11\xE0"), starts("PK\x03\x04") && isWorkbook(head):
		return msg.New("input.workbook")
	case starts("PK\x03\x04"), starts("Rar!\x1A"), starts("7z\xBC\xAF"), starts("\xFD7zXZ"), starts("\x28\xB5\x2F\xFD"),
		starts("BZh") && strings.Contains(head, "1AY&SY"), starts(gzipMagic), strings.Index(head, "ustar") == 257:
		return msg.New("input.archive")
	case starts("%PDF-"), starts("\x89PNG"), starts("\xFF\xD8\xFF"), starts(`{\rtf`),
		starts("\xFF\xFE\x00\x00"), starts("\x00\x00\xFE\xFF"):
		return msg.New("input.not-text")
	}
	return nil
}

// isWorkbook tells an Office or OpenDocument file from any other zip archive.
func isWorkbook(head string) bool {
	for _, member := range [...]string{"[Content_Types]", "_rels/", "xl/", "docProps/", "opendocument"} {
		if strings.Contains(head, member) {
			return true
		}
	}
	return false
}

func decoded(r *bufio.Reader, head string) io.Reader {
	if strings.HasPrefix(head, robotswasm.BOM) {
		_, _ = r.Discard(len(robotswasm.BOM)) // they are buffered
		return r
	}
	// The run of NULs that log rotation can leave at the top is no encoding.
	if strings.HasPrefix(head, "\x00\x00") || robotswasm.Parse(head).Defect() != robotswasm.UTF16 {
		return r
	}
	order := unicode.LittleEndian
	if strings.IndexByte(head, 0)%2 == 0 {
		order = unicode.BigEndian
	}
	return unicode.UTF16(order, unicode.UseBOM).NewDecoder().Reader(r)
}

// gzipReader names the cause when a compressed file is cut or damaged.
type gzipReader struct{ r io.Reader }

func (g gzipReader) Read(p []byte) (int, error) {
	n, err := g.r.Read(p)
	return n, gzipError(err)
}

func gzipError(err error) error {
	_, corrupt := errors.AsType[flate.CorruptInputError](err)
	if corrupt || errors.Is(err, io.ErrUnexpectedEOF) || errors.Is(err, gzip.ErrChecksum) || errors.Is(err, gzip.ErrHeader) {
		return msg.New("input.cut-gzip")
	}
	return err
}
