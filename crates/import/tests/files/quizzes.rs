use parlour_import::text;

use super::*;

const OWL: &str = "Who hoots?|Owl|Hen|Cat|Dog";
const COW: &str = "Who moos?|Cow|Pig|Fox|Ant";

#[test]
fn every_layout_gives_the_same_two_questions() {
    for file in [
        // Kahoot
        ",Quiz template,,,,,,\n,\"Add questions, and mark the answers.\",,,,,,\n,,,,,,,\n\
         ,Question - max 120 characters,Answer 1 - max 75 characters,Answer 2 - max 75 characters,\
         Answer 3 - max 75 characters,Answer 4 - max 75 characters,\
         \"Time limit (sec) – 5, 10\",Correct answer(s) - choose one\n\
         1,Who hoots?,Hen,Owl,Cat,Dog,20,2\n2,Who moos?,Pig,Fox,Cow,Ant,20,3\n3,,,,,,,\n4,,,,,,,",
        // Blooket
        "\"Blooket\nImport Template\",,,,,,,,,\nQuestion #,Question Text,Answer 1,Answer 2,\"Answer 3\n(Optional)\",\
         \"Answer 4\n(Optional)\",\"Time Limit (sec)\n(Max: 300 seconds)\",\"Correct Answer(s)\n\
         (Only include Answer #)\",,\n\
         1,Who hoots?,Hen,Owl,Cat,Dog,20,2,,\n2,Who moos?,Cow,Pig,Fox,Ant,20,1,,",
        // Quizizz
        "Question Text,Question Type,Option 1,Option 2,Option 3,Option 4,Option 5,Correct Answer,\
         Time in seconds,Image Link\n\
         \"Text of the question\n\n(required)\",Type,Text,Text,Text,Text,Text,The choice (1-5),Time,Link\n\
         Who hoots?,Multiple Choice,Hen,Owl,Cat,Dog,,2,30,\nWho moos?,Multiple Choice,Pig,Fox,Cow,Ant,,3.0,30,",
        "Question,A,B,C,D,Answer\nWho hoots?,Hen,Owl,Cat,Dog,B\nWho moos?,Pig,Fox,Cow,Ant,c)",
        "Question,Option A,Option B,Option C,Option D,Correct\nWho hoots?,Hen,Owl,Cat,Dog,Option B\n\
         Who moos?,Pig,Fox,Cow,Ant,Option C",
        "question,a,b,c,d,answer\nWho hoots?,A) Hen,B) Owl,C) Cat,D) Dog,B\nWho moos?,A) Pig,B) Fox,C) Cow,D) Ant,C",
        "Question;Correct;Option 1;Option 2;Option 3;Option 4\nWho hoots?;owl;Hen;Owl;Cat;Dog\n\
         Who moos?;Cow;Pig;Fox;Cow;Ant",
        "Question,Answer,Option 1,Option 2,Option 3\nWho hoots?,Owl,Hen,Cat,Dog\nWho moos?,Cow,Pig,Fox,Ant",
        "Category,Question,Correct Answer,Incorrect Answer 1,Incorrect Answer 2,Incorrect Answer 3\n\
         Birds,Who hoots?,Owl,Hen,Cat,Dog\nFarm,Who moos?,Cow,Pig,Fox,Ant",
        "Kysymys,Vastaus 1,Vastaus 2,Vastaus 3,Vastaus 4,Oikea\nWho hoots?,Hen,Owl,Cat,Dog,2\n\
         Who moos?,Pig,Fox,Ant,Cow,4",
        "Who hoots?\tHen\tOwl\tCat\tDog\t2\nWho moos?\tPig\tFox\tAnt\tCow\t4",
        "Birds,Who hoots?,Hen,Owl,Cat,Dog,B\nFarm,Who moos?,Pig,Fox,Ant,Cow,D",
        "Who hoots?,Hen,Owl,Cat,Dog,Owl\nWho moos?,Pig,Fox,Ant,Cow,Cow",
        "1,Who hoots?,Hen,Owl,Cat,Dog,20,2\n2,Who moos?,Pig,Fox,Ant,Cow,20,4",
        "Who hoots?; Owl; Hen; Cat; Dog\nWho moos?; Cow; Pig; Fox; Ant",
        "| Question | Right | Wrong | Wrong | Wrong |\n|---|---|---|---|---|\n\
         | Who hoots? | Owl | Hen | Cat | Dog |\n| Who moos? | Cow | Pig | Fox | Ant |",
        "Correct,Answer 4,Answer 3,Answer 2,Answer 1,Question\n\
         2,Dog,Cat,Owl,Hen,Who hoots?\n1,Ant,Fox,Pig,Cow,Who moos?",
        "Question,A,B,C,D,Correct index,Correct answer\n\
         Who hoots?,Hen,Owl,Cat,Dog,1,Owl\nWho moos?,Pig,Fox,Cow,Ant,2,Cow",
        "1. Who hoots?\na) Hen\n*b) Owl\nc) Cat\nd) Dog\n\n2. Who moos?\na) Pig\nb) Fox\nc) Cow ✅\nd) Ant",
        // Aiken
        "Who hoots?\nA. Hen\nB. Owl\nC. Cat\nD. Dog\nANSWER: B\nWho moos?\nA) Pig\nB) Fox\nC) Cow\nD) Ant\nANSWER: C\n",
        "Animals\n\n1. Who\nhoots?\n\na) Hen\nb) Owl\nc) Cat\nd) Dog\n\nAnswer: b) Owl\n\n2. Who moos?\na) Pig\n\
         b) Fox\nc) Cow\nd) Ant\nAnswer: Cow",
        "#Q Who hoots?\n^ Owl\nA Hen\nB Owl\nC Cat\nD Dog\n\n#Q Who moos?\n^ Cow\nA Cow\nB Pig\nC Fox\nD Ant",
        // GIFT
        "Who hoots?{~Hen =Owl ~Cat ~Dog}\n\nWho moos?{~Pig ~Fox =Cow ~Ant}",
        "// one\n$CATEGORY: $course$/Animals\n\n::Q1::[html]<p>Who hoots?</p>{\n\t~Hen#No\n\t=Owl\n\t~Cat\n\t~Dog\n}\n\
         ::Q2:: Who moos? {~%0%Pig ~%-50%Fox ~%100%Cow ~Ant}",
        r#"[{"question":"Who hoots?","options":["Hen","Owl","Cat","Dog"],"answer":"Owl"},
            {"question":"Who moos?","options":["Pig","Fox","Cow","Ant"],"answer":"Cow"}]"#,
        r#"{"title":"Animals","quiz":[{"q":"Who hoots?","choices":["Owl","Hen","Cat","Dog"],"correctIndex":0},
            {"q":"Who moos?","choices":["Pig","Fox","Cow","Ant"],"correctIndex":2}]}"#,
        r#"[{"question":"Who hoots?","answers":[{"text":"Hen"},{"text":"Owl","correct":true},
            {"text":"Cat"},{"text":"Dog"}]},
            {"question":"Who moos?","answers":[{"text":"Cow","correct":true},
            {"text":"Pig"},{"text":"Fox"},{"text":"Ant"}]}]"#,
        r#"{"farm":{"q1":{"question":"Who hoots?","options":{"a":"Hen","b":"Owl","c":"Cat","d":"Dog"},"answer":"b"},
            "q2":{"question":"Who moos?","options":{"a":"Cow","b":"Pig","c":"Fox","d":"Ant"},"answer":"a"}}}"#,
    ] {
        assert_reads("questions", file, &[OWL, COW]);
    }
}

#[test]
fn other_rows_show_whether_a_number_is_a_place_or_an_answer() {
    let file = |keys: [&str; 2]| {
        format!("Question,A,B,C,D,Key\nSides?,2,3,4,5,{}\nWho hoots?,Hen,Cat,Dog,Owl,{}", keys[0], keys[1])
    };
    assert_reads("questions", file(["2", "4"]), &["Sides?|3|2|4|5", OWL]);
    assert_reads("questions", file(["3", "Owl"]), &["Sides?|3|2|4|5", OWL]);
    assert_reads(
        "questions",
        "Question,A,B,C,D,Answer\nMoons?,0,1,2,3,0\nLegs?,2,4,6,8,4\nWho hoots?,Owl,Hen,Cat,Dog,Owl",
        &["Moons?|0|1|2|3", "Legs?|4|2|6|8", OWL],
    );
}

#[test]
fn a_key_that_no_row_settles_is_asked_about_on_a_real_question() {
    let listed = r#"[{"question":"Who hoots?","answers":["Hen","Owl","Cat","Dog"],"solution":1,"time":15}]"#;
    let numeric = "Question,Option 1,Option 2,Option 3,Option 4,Answer\nSides?,2,3,4,5,3";
    let slipped = "Question,Answer 1,Answer 2,Answer 3,Answer 4,Correct\nWho moos?,Cow,Pig,Fox,Ant,0\n\
         Who hoots?,Hen,Owl,Cat,Dog,2";
    for (file, example, effects) in [
        (listed, "Who hoots?", [("from-1", "Hen"), ("from-0", "Owl")]),
        (numeric, "Sides?", [("text", "3"), ("from-1", "4")]),
        (slipped, "Who hoots?", [("from-1", "Owl"), ("from-0", "Cat")]),
    ] {
        let preview = read("questions", file);
        let doubt = preview.open_doubt().expect(file);
        let shown: Vec<_> = doubt.options.iter().map(|(value, wording)| (&**value, &*wording.args[0])).collect();
        assert_eq!(
            (&*doubt.key, &*doubt.example, &shown[..], preview.entries.len()),
            ("key", example, &effects[..], 0)
        );
        for (value, right) in effects {
            assert_eq!(answered("questions", file, &[("key", value)]).entries.last().unwrap().fields[0], right);
        }
    }
}

#[test]
fn with_no_key_the_person_says_which_column_is_right() {
    for file in [
        "Birds,multiple,easy,Who hoots?,Owl,Hen,Cat,Dog\nFarm,multiple,hard,Who moos?,Cow,Pig,Fox,Ant",
        "Question,A,B,C,D\nWho hoots?,Owl,Hen,Cat,Dog\nWho moos?,Cow,Pig,Fox,Ant",
    ] {
        let preview = read("questions", file);
        assert_eq!((preview.open_doubt().map(|doubt| &*doubt.key), preview.entries.len()), (Some("answer"), 0));
        assert_eq!(cells(&answered("questions", file, &[("answer", "first")])), [OWL, COW]);
    }
    let roles = [("column-3", "right"), ("column-5", "ignore")];
    assert_eq!(cells(&answered("questions", "Who hoots?;Hen;Owl;Cat;Dog", &roles)), ["Who hoots?|Owl|Hen|Cat"]);
}

#[test]
fn true_or_false_needs_no_more_options() {
    let star = "The Sun is a star.|True|False";
    assert_reads(
        "questions",
        "Question,Answer 1,Answer 2,Answer 3,Answer 4,Correct\nThe Sun is a star.,True,False,,,1",
        &[star],
    );
    assert_reads(
        "questions",
        "Question,Answer\nThe Sun is a star.,TRUE\nFish bark.,false",
        &[star, "Fish bark.|False|True"],
    );
    assert_reads(
        "questions",
        "The Sun is a star.{T}\n\nFish bark.{FALSE#They do not}",
        &[star, "Fish bark.|False|True"],
    );
    assert_reads("questions", r#"[{"question":"The Sun is a star.","answer":true}]"#, &[star]);
}

#[test]
fn open_trivia_db_is_decoded_in_each_of_its_encodings() {
    let file = |kind, question, right, wrong| {
        format!(
            r#"{{"response_code":0,"results":[{{"type":"{kind}","question":"{question}",
            "correct_answer":"{right}","incorrect_answers":["{wrong}"]}}]}}"#
        )
    };
    let entities = file("multiple", "What&#039;s &quot;hot&quot;?", "100&deg;C", "Cr&egrave;me &amp; ice");
    assert_reads("questions", entities, &["What's \"hot\"?|100°C|Crème & ice"]);
    assert_reads("questions", file("multiple", "Who%20hoots%3F", "Owl", "Hen"), &["Who hoots?|Owl|Hen"]);
    assert_reads("questions", file("bXVsdGlwbGU=", "V2hvIGhvb3RzPw==", "T3ds", "SGVu"), &["Who hoots?|Owl|Hen"]);
}

#[test]
fn an_explanation_is_kept_and_gifts_escapes_are_text() {
    let explained = "Who hoots?|Owl|Hen||||At night.";
    assert_reads("questions", "Question,A,B,Answer,Answer explanation\nWho hoots?,Hen,Owl,B,At night.", &[explained]);
    assert_reads("questions", "Who hoots?{=Owl ~Hen ####At night.}", &[explained]);
    assert_reads("questions", r"1 + 1 \= {=2 ~\{3\}} exactly", &["1 + 1 = _____ exactly|2|{3}"]);
}

#[test]
fn right_to_left_text_and_questions_that_share_their_wording_are_kept() {
    assert_reads("questions", "מי נובח?,כלב,חתול,סוס,דג", &["מי נובח?|כלב|חתול|סוס|דג"]);
    let odd_ones = "Odd one?;a;b;c;dd\nOdd one?;ee;ff;gg;hh\nOdd one?;ee;hh;gg;ff";
    assert_eq!(read("questions", odd_ones).entries.len(), 2);
}

#[test]
fn each_row_left_out_has_its_line_and_its_cell() {
    let long = "x".repeat(121);
    let file = format!(
        "Question,Answer 1,Answer 2,Answer 3,Answer 4,Answer 5,Correct\nWho hoots?,Owl,Hen,Cat,Dog,,1\n\n\
         Two?,aa,bb,cc,dd,,\"1,3\"\nNone?,aa,bb,,,,\nFar?,aa,bb,,,,9\nFive?,aa,bb,cc,dd,ee,1\nLong?,aa,{long},,,,1\n\
         Red, or blue?,aa,bb,cc,dd,,1\n,aa,bb,,,,1"
    );
    let preview = read("questions", file);
    assert_eq!(cells(&preview), [OWL]);
    let expected = [
        (4, "several-right", "Two?"),
        (5, "no-key", "None?"),
        (6, "bad-key", "Far?"),
        (7, "option-count", "Five?"),
        (8, "too-long", &format!("{}…", &long[..80])),
        (9, "extra-cells", "Red, or blue?, aa, bb, cc, dd, 1"),
        (10, "empty-cell", "aa, bb, 1"),
    ];
    assert_eq!(left_out(&preview)[1..], expected);
}

#[test]
fn what_is_no_quiz_gets_one_message() {
    for file in [
        "apple\npear\nplum",
        "Ada,36,London,engineer,yes\nBob,41,Leeds,baker,no",
        "Who hoots?\nOwl\nHen\n\nWhich of red, green, blue, pink, and black is dark?\nBlack\nPink",
    ] {
        assert_eq!(problem("questions", file), text::PACKS_UNKNOWN_LAYOUT.key(), "{file}");
    }
}

#[test]
fn an_ignored_option_does_not_move_the_key() {
    for file in [
        "Question,A,B,C,D,Answer\nWho hoots?,Hen,Owl,Cat,Dog,B\nWho clucks?,Hen,Owl,Cat,Dog,A\n\
         Who barks?,Hen,Owl,Cat,Dog,D",
        "Question,Answer 1,Answer 2,Answer 3,Answer 4,Correct\nWho hoots?,Hen,Owl,Cat,Dog,2\n\
         Who clucks?,Hen,Owl,Cat,Dog,1\nWho barks?,Hen,Owl,Cat,Dog,4",
    ] {
        let preview = answered("questions", file, &[("column-2", "ignore")]);
        assert_eq!(cells(&preview), ["Who hoots?|Owl|Cat|Dog", "Who barks?|Dog|Owl|Cat"], "{preview:#?}");
        assert!(left_out(&preview).contains(&(3, "bad-key", "Who clucks?")));
    }
}

#[test]
fn questions_with_no_wrong_options_say_so() {
    assert_eq!(problem("questions", "Question,Answer\nWho hoots?,Owl\nWho moos?,Cow"), text::PACKS_NO_OPTIONS.key());
}
