//go:build js

package app

import (
	"slices"

	ui "github.com/maxence-charriere/go-app/v10/pkg/app"

	"darban/app/page"
	"darban/robotswasm/catalog"
)

// jobSetting is the text of a field.
type jobSetting string

func (s *jobSetting) onInput(ctx ui.Context, _ ui.Event) {
	*s = jobSetting(valueOf(ctx))
}

// jobIntro says what a tab is for, and that the editor's example is no real file.
func jobIntro(key string, sheet page.Sheet) ui.UI {
	return ui.Div().Body(
		ui.P().Class("lead").Body(say(key)...),
		ui.P().Class("note").Hidden(sheet.Own).Body(say("job.no-own-file")...),
	)
}

// listOptions chooses the crawlers that a list is tested for, and its column.
type listOptions struct {
	column jobSetting
	// ticked is nil until the visitor chooses. Until then the list is tested for
	// the first screen's crawler.
	ticked, added []string
	first         string
}

func (o *listOptions) agents(sheet page.Sheet) []string {
	o.first = sheet.Crawler().Name
	return o.chosen()
}

func (o *listOptions) chosen() []string {
	if o.ticked == nil {
		return []string{o.first}
	}
	return slices.Clone(o.ticked)
}

func (o *listOptions) offered() (names []string) {
	for _, name := range slices.Concat(catalog.Major, []string{"GPTBot", o.first}, o.added) {
		if !slices.Contains(names, name) {
			names = append(names, name)
		}
	}
	return names
}

func (o *listOptions) tick(name string, on bool) {
	o.added = append(o.added, o.first, name)
	o.ticked = slices.DeleteFunc(o.chosen(), func(other string) bool { return other == name })
	if on {
		o.ticked = append(o.ticked, name)
	}
}

func (o *listOptions) onTick(ctx ui.Context, _ ui.Event) {
	o.tick(valueOf(ctx), ctx.JSSrc().Get("checked").Bool())
}

func (o *listOptions) onAdd(ctx ui.Context, _ ui.Event) {
	if agent, err := catalog.Resolve(valueOf(ctx)); err == nil {
		o.tick(agent.Name, true)
	}
	ctx.JSSrc().Set("value", "")
}

// render draws the options, under ids that start with id.
func (o *listOptions) render(id string) ui.HTMLDiv {
	boxes := []ui.UI{ui.Legend().Text(printer.T("job.crawlers"))}
	for _, name := range o.offered() {
		box := ui.Input().Type("checkbox").Value(name).Checked(slices.Contains(o.chosen(), name)).OnChange(o.onTick)
		boxes = append(boxes, ui.Label().Body(box, ui.Bdi().Text(name)))
	}
	return ui.Div().Body(
		ui.FieldSet().ID(id+"-agents").Class("ticks").Body(boxes...),
		ui.Div().Class("fields").Body(
			field(id+"-agent", "job.other-crawler", textInput(id+"-agent").List("crawlers").OnChange(o.onAdd)),
			field(id+"-column", "job.column", textInput(id+"-column").Dir("auto").Placeholder(printer.T("job.column-found")).OnInput(o.column.onInput)),
		),
	)
}
