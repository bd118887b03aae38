package cli

import "darban/robotswasm/table"

// formatFlag is the --format of most commands.
type formatFlag struct {
	Format string `help:"Output format: text, jsonl or csv." enum:"text,jsonl,csv" default:"text"`
}

// rows returns a writer of results with these columns, or nil for the format "text".
func (s *session) rows(format string, columns ...string) *table.Writer {
	switch format {
	case "jsonl":
		return table.NewJSONL(s.out, columns...)
	case "csv":
		return table.NewCSV(s.out, columns...)
	}
	return nil
}
