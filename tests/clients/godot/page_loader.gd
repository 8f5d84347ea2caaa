# A game gets its textures from the editor's import. This test runs no editor, so it hands Godot's decoder the PNG files.
class_name PageLoader
extends ResourceFormatLoader


func get_recognized_extensions():
	return PoolStringArray(["png"])


func handles_type(type):
	return type == "Texture"


func load(path, _original_path):
	var image = Image.new()
	var error = image.load(ProjectSettings.globalize_path(path))
	if error != OK:
		return error
	var texture = ImageTexture.new()
	texture.create_from_image(image, Texture.FLAG_FILTER)
	return texture
