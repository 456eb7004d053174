//! The grammar, a function for each level from the loosest binding to the tightest.

use winnow::Parser;
use winnow::combinator::{alt, not};
use winnow::token::one_of;

use super::faults::{bare_division, not_equal, stray};
use super::tokens::{
    self, Input, Token, ahead, comparison, count, eat, expect, keyword, lets_between, next_start,
    plain_number, rest, sign, since, symbol, take, word,
};
use super::{dice, suffixes};
use crate::notation::die::Die;
use crate::notation::fault::Fault;
use crate::notation::rules::{Binary, Comparison, End, Scoring, Selection, Unary};
use crate::notation::tree::{Form, Node, Pool, PoolSource, Quantity};
use crate::text::quoted;

const DEEPEST: usize = 20;
const RESERVED: &str = "let if then else and or not min max abs floor ceil repeat match straight \
                        coin coins adv advantage dis disadvantage";

type Parsed = Result<Node, Fault>;

pub fn whole(text: &str) -> Parsed {
    let input = &mut tokens::input(text);
    let root = expression(input)?;
    if !rest(input).is_empty() {
        return Err(stray(input, "+, - or another operator"));
    }
    Ok(root)
}

fn expression(input: &mut Input) -> Parsed {
    let start = next_start(input);
    let form = if take(input, keyword("let")).is_some() {
        naming(input)?
    } else if take(input, keyword("if")).is_some() {
        let condition = Box::new(expression(input)?);
        close(input, keyword("then"), "then")?;
        let then = Box::new(expression(input)?);
        close(input, keyword("else"), "else, as in else 0")?;
        Form::If(condition, then, Box::new(expression(input)?))
    } else {
        return chain(input, || keyword("or").value(Binary::Or), conjunction);
    };
    Ok(node(input, start, form))
}

fn naming(input: &mut Input) -> Result<Form, Fault> {
    let start = next_start(input);
    let is_die = dice::is_next(input);
    let name = expect(input, word(), "a name, as in let r = d20; r + r")?;
    if is_die || is_reserved(name) {
        let reason = format!(
            "{} means something already; choose another name",
            quoted(name)
        );
        return Err(Fault::new(start, reason));
    }
    expect(input, symbol("="), "= and the roll to name")?;
    let value = expression(input)?;
    let pool = match value.form {
        Form::Pool(pool, Scoring::Sum) => pool,
        _ => Pool::of(value.span.clone(), PoolSource::List(vec![value])),
    };
    close(input, symbol(";"), "; and then what to do with the name")?;
    input.state.names.push(name);
    let body = Box::new(expression(input)?);
    input.state.names.pop();
    let name = name.to_owned();
    Ok(Form::Let { name, pool, body })
}

fn conjunction(input: &mut Input) -> Parsed {
    chain(input, || keyword("and").value(Binary::And), negation)
}

fn negation(input: &mut Input) -> Parsed {
    let start = next_start(input);
    if take(input, keyword("not")).is_none() {
        return compared(input);
    }
    let operand = Box::new(negation(input)?);
    Ok(node(input, start, Form::Unary(Unary::Not, operand)))
}

fn compared(input: &mut Input) -> Parsed {
    let left = sum(input)?;
    let start = next_start(input);
    if take(input, alt((symbol("!="), symbol("≠"), symbol("<>")))).is_some() {
        let right = sum(input)?;
        return Err(not_equal(input, &left, start, &right));
    }

    let Some(comparison) = take(input, comparison()) else {
        return Ok(left);
    };
    let follows_explosion =
        input.state.text[..start].ends_with('!') && !rest(input).starts_with('(');
    let right = sum(input)?;
    if follows_explosion
        && matches!(comparison, Comparison::Above | Comparison::Below)
        && right.number().is_some()
    {
        return Err(Fault::new(start, "tools disagree on a bare > or < after !"));
    }
    Ok(joined(Binary::Compare(comparison), left, right))
}

fn sum(input: &mut Input) -> Parsed {
    chain(input, sign, |input| {
        let left = product(input)?;
        let slash = next_start(input);
        if eat(input, "/") {
            let right = signed(input)?;
            return Err(bare_division(input, &left, slash, &right));
        }
        Ok(left)
    })
}

fn product(input: &mut Input) -> Parsed {
    let operator = || {
        alt((
            alt((symbol("*"), symbol("×"))).value(Binary::Multiply),
            symbol("//").value(Binary::DivideDown),
            (symbol("mod"), not(one_of(char::is_alphabetic))).value(Binary::Remainder),
        ))
    };
    chain(input, operator, signed)
}

fn signed(input: &mut Input) -> Parsed {
    let start = next_start(input);
    let mut is_negative = false;
    while let Some(sign) = take(input, sign()) {
        is_negative ^= sign == Binary::Subtract;
    }
    let operand = atom(input)?;
    let form = match operand.form {
        form if !is_negative => form,
        Form::Number(number) => Form::Number(-number),
        _ => Form::Unary(Unary::Negate, Box::new(operand)),
    };
    Ok(node(input, start, form))
}

fn atom(input: &mut Input) -> Parsed {
    let start = next_start(input);
    if let Some(number) = take(input, count()) {
        if !dice::is_begun(input) {
            let number = plain_number(start, number)?;
            return Ok(node(input, start, Form::Number(number)));
        }
        if number == 0 {
            return Err(Fault::new(start, "roll at least one die"));
        }
        return like_dice(input, start, Quantity::Fixed(number));
    }
    if let Some(inner) = bracketed(input)? {
        if dice::is_begun(input) {
            return like_dice(input, start, Quantity::Rolled(Box::new(inner)));
        }
        return Ok(inner);
    }
    if eat(input, "{") {
        let rolls = nested(input, arguments)?;
        close(input, symbol("}"), "a comma or }")?;
        return pool(input, start, PoolSource::List(rolls));
    }
    if dice::is_next(input) {
        return like_dice(input, start, Quantity::Fixed(1));
    }
    let word = expect(input, word(), "dice or a number here, such as 2d6 or 3")?;
    worded(input, start, word)
}

/// What stands in round brackets, if those come next.
fn bracketed(input: &mut Input) -> Result<Option<Node>, Fault> {
    let start = next_start(input);
    if !eat(input, "(") {
        return Ok(None);
    }
    let inner = nested(input, expression)?;
    close(input, symbol(")"), ")")?;
    Ok(Some(node(input, start, inner.form)))
}

/// A name alone or a roll in brackets, if one comes next: what `cs` can count against.
pub fn threshold(input: &mut Input) -> Result<Option<Node>, Fault> {
    let start = next_start(input);
    let Some((name, lets_between)) =
        ahead(input, word()).and_then(|name| Some((name, lets_between(input, name)?)))
    else {
        return bracketed(input);
    };
    take(input, word());
    let source = PoolSource::Named {
        name: name.to_owned(),
        lets_between,
    };
    Ok(Some(
        Pool::of(since(input, start), source).read(Scoring::Sum),
    ))
}

/// A name, a function or a word for a roll.
fn worded(input: &mut Input, start: usize, word: &str) -> Parsed {
    if let Some(lets_between) = lets_between(input, word) {
        if dice::is_next(input) {
            let fault = Fault::new(start, "a rolled number of dice stands in brackets");
            return Err(fault.offer(since(input, start), format!("({word})"), "for that many"));
        }
        let name = word.to_owned();
        return pool(input, start, PoolSource::Named { name, lets_between });
    }
    let reason = match word.to_lowercase().as_str() {
        "adv" | "advantage" => return best_of_two(input, start, End::Highest),
        "dis" | "disadvantage" => return best_of_two(input, start, End::Lowest),
        "repeat" => return repeated(input, start),
        "min" => return call(input, start, |input| extreme(input, Binary::Min)),
        "max" => return call(input, start, |input| extreme(input, Binary::Max)),
        "floor" => return call(input, start, |input| rounded(input, Binary::DivideDown)),
        "ceil" => return call(input, start, |input| rounded(input, Binary::DivideUp)),
        "match" => return call(input, start, |input| read_as(input, Scoring::Match)),
        "straight" => return call(input, start, |input| read_as(input, Scoring::Straight)),
        "abs" => return call(input, start, absolute),
        "if" | "let" | "not" => format!("put brackets around this {word} and what belongs to it"),
        "then" | "else" | "and" | "or" => format!("expected dice or a number before {word}"),
        "d" => {
            let reason = "expected the number of sides, %, F or {faces} after d";
            return Err(Fault::new(next_start(input), reason));
        }
        _ if rest(input).starts_with('(') => format!(
            "{} is none of repeat, match, straight, min, max, abs, floor and ceil",
            quoted(word)
        ),
        _ => format!(
            "{} is neither dice notation nor a name given by let",
            quoted(word)
        ),
    };
    Err(Fault::new(start, reason))
}

fn like_dice(input: &mut Input, start: usize, count: Quantity) -> Parsed {
    let die = dice::die(input)?;
    pool(input, start, PoolSource::Dice(count, die))
}

fn best_of_two(input: &mut Input, start: usize, end: End) -> Parsed {
    let source = PoolSource::Dice(Quantity::Fixed(2), Die::numbered(20));
    let mut pool = Pool::of(since(input, start), source);
    pool.selections.push(Selection::Keep(end, 1));
    suffixes::finish(input, pool)
}

fn repeated(input: &mut Input, start: usize) -> Parsed {
    expect(input, symbol("("), "(, as in repeat(6, 4d6kh3)")?;
    let times = nested(input, expression)?;
    close(input, symbol(","), "a comma and the roll to repeat")?;
    let roll = nested(input, expression)?;
    close(input, symbol(")"), ")")?;
    let count = match times.number().map(u32::try_from) {
        Some(Ok(times @ 1..)) => Quantity::Fixed(times),
        _ => Quantity::Rolled(Box::new(times)),
    };
    pool(input, start, PoolSource::Repeat(count, Box::new(roll)))
}

fn pool(input: &mut Input, start: usize, source: PoolSource) -> Parsed {
    let pool = Pool::of(since(input, start), source);
    suffixes::finish(input, pool)
}

/// The brackets of a function, and what `inside` makes of the text between them.
fn call(input: &mut Input, start: usize, inside: fn(&mut Input) -> Parsed) -> Parsed {
    expect(input, symbol("("), "( here")?;
    let inner = nested(input, inside)?;
    close(input, symbol(")"), ")")?;
    Ok(node(input, start, inner.form))
}

fn absolute(input: &mut Input) -> Parsed {
    let operand = expression(input)?;
    let start = operand.span.start;
    Ok(node(
        input,
        start,
        Form::Unary(Unary::Abs, Box::new(operand)),
    ))
}

fn extreme(input: &mut Input, operator: Binary) -> Parsed {
    let first = expression(input)?;
    let expected =
        "a comma and a second roll; within one pool, kh keeps the highest and kl the lowest";
    close(input, symbol(","), expected)?;
    let others = arguments(input)?.into_iter();
    Ok(others.fold(first, |left, right| joined(operator, left, right)))
}

fn rounded(input: &mut Input, operator: Binary) -> Parsed {
    let dividend = product(input)?;
    expect(
        input,
        symbol("/"),
        "/ here; put a sum in brackets, as in ceil((d6+1)/2)",
    )?;
    let divisor = signed(input)?;
    if ahead(input, symbol(")")).is_none() {
        return Err(Fault::new(
            next_start(input),
            "expected ) after the one division to round",
        ));
    }
    Ok(joined(operator, dividend, divisor))
}

fn read_as(input: &mut Input, scoring: Scoring) -> Parsed {
    let inner = expression(input)?;
    match inner.form {
        Form::Pool(pool, Scoring::Sum) => Ok(pool.read(scoring)),
        _ => Err(Fault::new(
            inner.span.start,
            "expected a pool, such as 5d6 or {d6, d8, d10}",
        )),
    }
}

fn arguments(input: &mut Input) -> Result<Vec<Node>, Fault> {
    let mut nodes = vec![expression(input)?];
    while eat(input, ",") {
        nodes.push(expression(input)?);
    }
    Ok(nodes)
}

/// Reads what stands in brackets that have just been opened.
fn nested<T>(input: &mut Input, inside: fn(&mut Input) -> Result<T, Fault>) -> Result<T, Fault> {
    if input.state.depth == DEEPEST {
        let bracket = tokens::last_end(input) - 1;
        return Err(Fault::past_limit(
            bracket,
            DEEPEST,
            "brackets within each other",
        ));
    }
    input.state.depth += 1;
    let inner = inside(input);
    input.state.depth -= 1;
    inner
}

/// Takes the token that must follow a finished part.
fn close<'a>(
    input: &mut Input<'a>,
    token: impl Token<'a, &'a str>,
    what: &str,
) -> Result<(), Fault> {
    match take(input, token) {
        Some(_) => Ok(()),
        None => Err(stray(input, what)),
    }
}

/// Operands joined from left to right.
fn chain<'a, Operator: Token<'a, Binary>>(
    input: &mut Input<'a>,
    operator: impl Fn() -> Operator,
    operand: fn(&mut Input) -> Parsed,
) -> Parsed {
    let mut left = operand(input)?;
    while let Some(operator) = take(input, operator()) {
        left = joined(operator, left, operand(input)?);
    }
    Ok(left)
}

fn joined(operator: Binary, left: Node, right: Node) -> Node {
    Node {
        span: left.span.start..right.span.end,
        form: Form::Binary(operator, Box::new(left), Box::new(right)),
    }
}

fn node(input: &Input, start: usize, form: Form) -> Node {
    let span = since(input, start);
    Node { span, form }
}

fn is_reserved(name: &str) -> bool {
    let mut reserved = RESERVED.split_whitespace();
    reserved.any(|word| word.eq_ignore_ascii_case(name))
}
