//! Text, lines and boxes at their places: all that the PDF and SVG writers know.

/// From 0, black, to 255, white. Sheets get photocopied, so there is no colour.
pub(crate) type Grey = u8;

pub(crate) const BLACK: Grey = 0;
/// For words that matter less.
pub(crate) const MUTED: Grey = 85;
/// For the boxes that are written in.
pub(crate) const FAINT: Grey = 130;
pub(crate) const TINT: Grey = 234;
pub(crate) const WHITE: Grey = 255;

/// Half the height of a capital, as a share of the type's size.
const HALF_CAPITAL: f32 = 0.365;
const LEADING: f32 = 1.35;

/// From the top left.
pub(crate) type Point = (f32, f32);

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Pen {
    pub(crate) size: f32,
    pub(crate) is_bold: bool,
    pub(crate) is_italic: bool,
    pub(crate) grey: Grey,
}

impl Pen {
    pub(crate) const fn plain(size: f32) -> Self {
        Self {
            size,
            is_bold: false,
            is_italic: false,
            grey: BLACK,
        }
    }

    pub(crate) const fn bold(size: f32) -> Self {
        Self {
            is_bold: true,
            ..Self::plain(size)
        }
    }

    pub(crate) const fn muted(size: f32) -> Self {
        Self {
            grey: MUTED,
            ..Self::plain(size)
        }
    }

    /// From one line of text to the next.
    pub(crate) fn leading(self) -> f32 {
        self.size * LEADING
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Stroke {
    pub(crate) width: f32,
    pub(crate) grey: Grey,
}

/// How a path is painted.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Paint {
    pub(crate) stroke: Option<Stroke>,
    pub(crate) fill: Option<Grey>,
}

impl Paint {
    pub(crate) const fn line(width: f32, grey: Grey) -> Self {
        Self {
            stroke: Some(Stroke { width, grey }),
            fill: None,
        }
    }

    pub(crate) const fn filled(self, grey: Grey) -> Self {
        Self {
            fill: Some(grey),
            ..self
        }
    }
}

/// What shapes are to a reader who can't see them.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Meaning {
    Heading {
        level: u8,
        text: String,
    },
    Paragraph,
    /// More of the paragraph before, perhaps on another page.
    Continuation,
    /// A board, with the text that stands for it.
    Figure(String),
    /// Rules, page numbers and running heads, which are not read out.
    Decoration,
}

#[derive(Clone, Debug)]
pub(crate) enum Shape {
    /// `at` is on the baseline: at the text's start, or its middle if it is centred.
    Text {
        at: Point,
        text: String,
        pen: Pen,
        is_centred: bool,
    },
    /// It is closed if it ends where it starts.
    Path { points: Vec<Point>, paint: Paint },
    /// The shapes from here to the next mark have this meaning.
    Mark { at: Point, meaning: Meaning },
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Drawing {
    pub(crate) width: f32,
    pub(crate) height: f32,
    pub(crate) shapes: Vec<Shape>,
}

impl Drawing {
    pub(crate) fn sized(width: f32, height: f32) -> Self {
        Self {
            width,
            height,
            shapes: Vec::new(),
        }
    }

    /// Gives a meaning to all that it holds.
    pub(crate) fn meaning(mut self, meaning: Meaning) -> Self {
        self.shapes.insert(
            0,
            Shape::Mark {
                at: (0.0, 0.0),
                meaning,
            },
        );
        self
    }

    /// Gives a meaning to what is added from now on.
    pub(crate) fn mark(&mut self, meaning: Meaning) {
        self.shapes.push(Shape::Mark {
            at: (0.0, self.height),
            meaning,
        });
    }

    fn add_text(&mut self, (x, y): Point, text: String, pen: Pen, is_centred: bool) {
        if !text.is_empty() {
            self.shapes.push(Shape::Text {
                at: (x, y + pen.size * HALF_CAPITAL),
                text,
                pen,
                is_centred,
            });
        }
    }

    /// Adds text that starts at a point, level with the middle of its capitals.
    pub(crate) fn text(&mut self, start: Point, text: impl Into<String>, pen: Pen) {
        self.add_text(start, text.into(), pen, false);
    }

    pub(crate) fn centred(&mut self, middle: Point, text: impl Into<String>, pen: Pen) {
        self.add_text(middle, text.into(), pen, true);
    }

    pub(crate) fn path(&mut self, points: &[Point], paint: Paint) {
        self.shapes.push(Shape::Path {
            points: points.to_vec(),
            paint,
        });
    }

    pub(crate) fn rectangle(&mut self, (x, y): Point, (width, height): Point, paint: Paint) {
        let (left, right) = (x - width / 2.0, x + width / 2.0);
        let (top, bottom) = (y - height / 2.0, y + height / 2.0);
        self.path(
            &[
                (left, top),
                (right, top),
                (right, bottom),
                (left, bottom),
                (left, top),
            ],
            paint,
        );
    }

    pub(crate) fn circle(&mut self, (x, y): Point, radius: f32, paint: Paint) {
        // With so many sides, no corner shows at any size that is printed.
        const SIDES: u8 = 60;
        let corner = |side: u8| {
            let (sine, cosine) =
                (std::f32::consts::TAU * f32::from(side % SIDES) / f32::from(SIDES)).sin_cos();
            (x + radius * cosine, y + radius * sine)
        };
        self.path(&Vec::from_iter((0..=SIDES).map(corner)), paint);
    }

    /// Adds another drawing with its top left at a point, and grows to hold it.
    pub(crate) fn place(&mut self, other: Self, (left, top): Point, scale: f32) {
        let shift = |(x, y): &mut Point| {
            *x = left + *x * scale;
            *y = top + *y * scale;
        };
        for mut shape in other.shapes {
            match &mut shape {
                Shape::Text { at, pen, .. } => {
                    shift(at);
                    pen.size *= scale;
                }
                Shape::Path { points, paint } => {
                    for point in points {
                        shift(point);
                    }
                    if let Some(stroke) = &mut paint.stroke {
                        stroke.width *= scale;
                    }
                }
                Shape::Mark { at, .. } => shift(at),
            }
            self.shapes.push(shape);
        }
        self.width = self.width.max(left + other.width * scale);
        self.height = self.height.max(top + other.height * scale);
    }

    pub(crate) fn scaled(self, scale: f32) -> Self {
        let mut scaled = Self::default();
        scaled.place(self, (0.0, 0.0), scale);
        scaled
    }

    /// Adds another drawing beneath, after a gap if there is anything to part it from.
    pub(crate) fn stack(&mut self, other: Self, gap: f32) {
        if other.height > 0.0 {
            let top = if self.height > 0.0 {
                self.height + gap
            } else {
                0.0
            };
            self.place(other, (0.0, top), 1.0);
        }
    }

    /// The size of its smallest type.
    pub(crate) fn smallest_type(&self) -> f32 {
        let sizes = self.shapes.iter().filter_map(|shape| match shape {
            Shape::Text { pen, .. } => Some(pen.size),
            Shape::Path { .. } | Shape::Mark { .. } => None,
        });
        sizes.fold(f32::MAX, f32::min)
    }

    /// Widens every line that is thinner than this.
    pub(crate) fn thicken_lines(&mut self, least: f32) {
        for shape in &mut self.shapes {
            if let Shape::Path {
                paint:
                    Paint {
                        stroke: Some(stroke),
                        ..
                    },
                ..
            } = shape
            {
                stroke.width = stroke.width.max(least);
            }
        }
    }
}
