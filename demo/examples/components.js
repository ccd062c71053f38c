// An example of each component, for the playground's reference. They are written in the notation,
// with arguments by name, since their order differs between the catalogs.
const MEDIA = '/examples/media';

export const componentExamples = {
  Text: `root = Column([title, body, note])
    title = Text("Harbour walk", variant="h3")
    body = Text("Two hours along the water, with **one steep stair**.")
    note = Text("Dogs are welcome.", variant="caption")`,
  Image: `root = Image("${MEDIA}/lighthouse.svg", description="A lighthouse", variant="header")`,
  Icon: `root = Row([Icon("home"), Icon("mail"), Icon("search"), Icon("settings")])`,
  Video: `root = Video("${MEDIA}/breathing.webm")`,
  AudioPlayer: `root = AudioPlayer("${MEDIA}/chime.mp3", description="A chime")`,
  Row: `root = Row(["Two tickets", "**€36**"], justify="spaceBetween")`,
  Column: `root = Column(["### Opening hours", "Weekdays, 9 to 6", "Saturdays, 10 to 2"])`,
  List: `root = List(_template($/steps, step), listStyle="ordered")
    step = Text($text)
    $/steps = [{text: "Boil the water"}, {text: "Warm the pot"}, {text: "Wait four minutes"}]`,
  Card: `root = Card(["### Tea tasting", "Every Thursday, in the back room."])`,
  Tabs: `root = Tabs({"Overview": "A cabin by the lake.", "Rules": "No fires on the jetty."})`,
  Modal: `root = Modal(Button("Show the rules"), ["### Rules", "No fires on the jetty."])`,
  Divider: `root = Column(["Two tickets: €36", Divider(), "**Total: €36**"])`,
  Button: `root = Row([skip, save])
    skip = Button("Not now", action=Event("skip", {}))
    save = Button("Save", action=Event("save", {draft: 12}), variant="primary")`,
  TextField: `root = TextField(label="Email", value=$/email, checks=[?email("Give an email address.")])`,
  CheckBox: `root = CheckBox(label="Send me the newsletter", value=$/newsletter)`,
  ChoicePicker: `root = ChoicePicker(label="Size", value=$/size, options=["Small", "Medium", "Large"])
    $/size = ["Medium"]`,
  Slider: `root = Slider(label="Nights", value=$/nights, min=1, max=14)
    $/nights = 3`,
  DateTimeInput: `root = DateTimeInput(label="Pick-up", value=$/pickUp, enableDate=true, enableTime=true)`,
  Grid: `root = Grid([Card("Kitchen"), Card("Garden"), Card("Workshop")], columns=3)`,
  Carousel: `root = Carousel(_template($/plants, plant))
    plant = Card([Image($picture, description=$name), Text($name)])
    $/plants = [
      {name: "Snake plant", picture: "${MEDIA}/snake-plant.svg"},
      {name: "Rubber plant", picture: "${MEDIA}/rubber-plant.svg"},
      {name: "Coin plant", picture: "${MEDIA}/coin-plant.svg"}]`,
  Accordion: `root = Accordion({"Can I cancel?": "Yes, until the day before.", "Is there parking?": "Behind the boathouse."})`,
  Steps: `root = Steps({"You": name, "Delivery": city}, action=Event("order"), finishLabel="Order")
    name = TextField("Name", $/name, checks=[?required])
    city = TextField("City", $/city, checks=[?required])`,
  Suggestions: `root = Suggestions(["Show cheaper ones", "Only with a garden"])`,
  Fieldset: `root = Fieldset([email, post], label="How may we reach you?", checks=[?check($/email || $/post, "Choose at least one.")])
    email = CheckBox("By email", $/email)
    post = CheckBox("By post", $/post)
    $/email = true`,
  NumberField: `root = NumberField("Weight", $/weight, min=0.5, max=30, step=0.5, unit="kg")
    $/weight = 2`,
  Switch: `root = Switch("Frost guard", $/frostGuard)`,
  Select: `root = Select("Harbour", $/harbour, options=["North Quay", "Gull Island", "Old Town"])`,
  Rating: `root = Rating($/stars, label="How was your stay?")
    $/stars = 4`,
  FileUpload: `root = FileUpload("Photo of the damage", $/photo, accept="image/*")`,
  Badge: `root = Row([Badge("Paid", tone="success"), Badge("Due soon", tone="warning"), Badge("Draft")])`,
  Alert: `root = Alert("The last ferry leaves at **17:05**.", tone="warning", title="High winds")`,
  Progress: `root = Progress(7, label="Boxes packed", max=12)`,
  Facts: `root = Facts({"Order": "SO-4107", "Item": "Desk lamp", "Status": Badge("Shipped", tone="info")})`,
  Timeline: `root = Timeline([TimelineItem("Ordered", when="Monday", tone="success"), TimelineItem("Shipped", when="Tuesday")])`,
  TimelineItem: `root = Timeline([delay])
    delay = TimelineItem("Delayed", when="09:40", text="The van is waiting for the ferry.", tone="warning")`,
  StatCard: `root = StatCard("Revenue", 48200, format="currency", currency="EUR", change=8.4, description="vs last month")`,
  Chart: `root = Chart("bar", $/loaves, title="Loaves sold")
    $/loaves = [{day: "Mon", rye: 32, spelt: 18}, {day: "Tue", rye: 41, spelt: 22}, {day: "Wed", rye: 28, spelt: 30}]`,
  DataTable: `root = DataTable($/parts, columns=["name", {key: "price", format: "currency", currency: "EUR"}], rowActions={"Order": Event("order", {part: $id})})
    $/parts = [{id: "P-1", name: "Hex bolt", price: 0.4}, {id: "P-2", name: "Wing nut", price: 0.25}]`,
};
