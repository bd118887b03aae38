//go:build js

package app

import (
	"slices"

	ui "github.com/maxence-charriere/go-app/v10/pkg/app"

	"darban/app/page"
	"darban/i18n"
	"darban/robotswasm"
	"darban/robotswasm/msg"
	"darban/robotswasm/policy"
)

// builder is the policy tab's ticks, and the edit that they ask for.
type builder struct {
	request policy.Request
	// edit or err is what request makes of from, which is nil once a tick changes.
	from *robotswasm.File
	edit *policy.Edit
	err  error
	// applied is the last edit that went into the editor.
	applied *policy.Edit
}

func (b *builder) plan(f *robotswasm.File) (*policy.Edit, error) {
	if b.from != f {
		b.from = f
		b.edit, b.err = policy.Build(f, b.request)
	}
	return b.edit, b.err
}

// renderTicks offers both wishes for a purpose or a crawler's token.
func (t *policyTab) renderTicks(choice, name string) ui.UI {
	return ui.Div().Class("wishes").Role("group").Aria("label", name).Body(
		t.renderTick(choice, policy.Block, printer.T("policy.tick.block")),
		t.renderTick(choice, policy.Allow, printer.T("policy.tick.allow")),
	)
}

func (t *policyTab) renderTick(choice string, wish policy.Wish, label string) ui.UI {
	return ui.Label().Class("tick").Body(
		ui.Input().Type("checkbox").Name(choice).Value(string(wish)).Checked(t.builder.request.Holds(choice, wish)).OnChange(t.onTick),
		ui.Text(label),
	)
}

func (t *policyTab) onTick(ctx ui.Context, _ ui.Event) {
	box, b := ctx.JSSrc(), &t.builder
	b.request.Toggle(box.Get("name").String(), policy.Wish(box.Get("value").String()))
	b.from, b.applied = nil, nil
}

// renderJump leads to the plan on a narrow screen, where it lies below the table.
func (t *policyTab) renderJump() ui.UI {
	return ui.Div().Class("jump").Hidden(len(t.builder.request) == 0).Body(button("policy-jump", "policy.plan.jump", t.onJump).Class("primary"))
}

func (t *policyTab) renderPlan() ui.UI {
	var body, actions []ui.UI
	switch b := &t.builder; {
	case len(b.request) > 0:
		body, actions = t.renderProposal()
	case b.applied != nil && b.applied.File.Source() == t.file.Source():
		done := paragraph(msg.New("policy.plan.applied").See("wordpress#publish")).ID("policy-applied").Class("note")
		body = []ui.UI{done, renderChanges(b.applied), t.renderNotes(b.applied)}
		actions = []ui.UI{button("policy-show", "policy.plan.show", t.onShowFile)}
	default:
		body = []ui.UI{paragraph(msg.New("policy.plan.empty").See("ai-choice")).Class("muted")}
	}
	return ui.Div().ID("plan").Class("plan").TabIndex(-1).Body(
		ui.H3().Text(printer.T("policy.plan")),
		ui.Div().Aria("live", "polite").Body(body...),
		ui.Div().Class("actions").Body(actions...),
	)
}

func (t *policyTab) renderProposal() (body, actions []ui.UI) {
	reset := button("policy-reset", "policy.plan.reset", t.onReset)
	edit, err := t.builder.plan(t.file)
	if err != nil {
		return []ui.UI{paragraph(i18n.MessageOf(err)).Class("note error")}, []ui.UI{reset}
	}
	if edit.File != t.file {
		actions = append(actions, button("policy-apply", "policy.plan.apply", t.onApply).Class("primary"))
	}
	return []ui.UI{renderChanges(edit), t.renderNotes(edit)}, append(actions, reset)
}

// renderChanges lists together the crawlers whose access changes alike.
func renderChanges(edit *policy.Edit) ui.UI {
	var parts []ui.UI
	for rest := slices.Clone(edit.Changes); len(rest) > 0; {
		first := rest[0]
		var names []string
		rest = slices.DeleteFunc(rest, func(c policy.Change) bool {
			alike := c.Before == first.Before && c.After == first.After
			if alike {
				names = append(names, c.Crawler.Token)
			}
			return alike
		})
		parts = append(parts, ui.P().Class("change").DataSet("access", string(first.After)).Body(
			ui.Strong().Text(printer.T("policy.plan.change", msg.List("before", first.Before.Name()), msg.List("after", first.After.Name()))),
			renderNames(names)))
	}
	return ui.Div().ID("policy-changes").Body(append(parts, paragraph(edit.Scope()))...)
}

func (t *policyTab) renderNotes(edit *policy.Edit) ui.UI {
	var items []ui.UI
	for _, note := range edit.Notes {
		parts := words(note.Message)
		if c := note.Offer; c != nil {
			parts = append(parts, t.renderTick(c.Token, policy.Block, printer.T("policy.plan.offer", msg.Code("agent", c.Token))))
		}
		items = append(items, ui.Li().Body(parts...))
	}
	return ui.Div().ID("policy-notes").Hidden(items == nil).Body(ui.H4().Text(printer.T("policy.plan.notes")), ui.Ul().Body(items...))
}

// onApply plans again, since a second click can arrive before the button has gone.
func (t *policyTab) onApply(ctx ui.Context, e ui.Event) {
	edit, err := t.builder.plan(t.Sheet.File)
	if err != nil || edit.File == t.Sheet.File {
		return
	}
	t.onReset(ctx, e)
	t.builder.applied = edit
	page.Edit(edit.File.Source())
}

// onReset moves the focus, because the button that has it is about to go.
func (t *policyTab) onReset(ctx ui.Context, e ui.Event) {
	t.builder = builder{request: policy.Request{}}
	t.onJump(ctx, e)
}

func (*policyTab) onJump(ui.Context, ui.Event) { focus("plan") }

func (*policyTab) onShowFile(ui.Context, ui.Event) { focus("copy") }
