# godot3 --path THIS_FOLDER -s draw.gd TEXT BACKGROUND OUT_FOLDER NAME... draws TEXT with each fonts/NAME.fnt into
# OUT_FOLDER/NAME.png.
extends SceneTree


func _initialize():
	var arguments = Array(OS.get_cmdline_args())
	arguments = arguments.slice(arguments.find("draw.gd") + 1, arguments.size() - 1)
	var label = Label.new()
	label.text = arguments.pop_front()
	label.rect_position = Vector2(20, 80)
	label.add_constant_override("line_spacing", 0)
	root.add_child(label)
	VisualServer.set_default_clear_color(Color(arguments.pop_front()))
	var folder = arguments.pop_front()
	for name in arguments:
		var font = load("res://fonts/%s.fnt" % name)
		# Without this check, Godot would draw with its own font.
		if font == null:
			quit(1)
			return
		label.add_font_override("font", font)
		yield(self, "idle_frame")
		yield(VisualServer, "frame_post_draw")
		var picture = root.get_texture().get_data()
		picture.flip_y()
		picture.save_png("%s/%s.png" % [folder, name])
	quit()
