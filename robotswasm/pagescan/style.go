package pagescan

import (
	"bytes"

	"github.com/tdewolff/parse/v2"
	"github.com/tdewolff/parse/v2/css"
)

// addStyle reads a style element or attribute, which may import more styles
// and name background images.
func (s *scanner) addStyle(style string) {
	lexer, importing := css.NewLexer(parse.NewInputString(style)), false
	for kind, text := lexer.Next(); kind != css.ErrorToken; kind, text = lexer.Next() {
		switch {
		case kind == css.URLToken:
			_, link, _ := bytes.Cut(text, []byte("("))
			s.addQuoted(bytes.TrimSuffix(link, []byte(")")))
		case kind == css.StringToken && importing:
			s.addQuoted(text)
		}
		if kind != css.WhitespaceToken && kind != css.CommentToken {
			importing = kind == css.AtKeywordToken && bytes.EqualFold(text, []byte("@import"))
		}
	}
}

func (s *scanner) addQuoted(link []byte) { s.add(string(bytes.Trim(link, "\"' \t\r\n"))) }
