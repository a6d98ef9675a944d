pragma solidity ^0.8.20;

interface IERC20 {
    function transfer(address to, uint256 amount) external returns (bool);
    function transferFrom(address from, address to, uint256 amount) external returns (bool);
    function balanceOf(address account) external view returns (uint256);
}

interface ICard {
    function mintCard(address to, uint256 level) external returns (uint256);
    function burnCard(uint256 id) external;
    function ownerOf(uint256 id) external view returns (address);
    function levelOf(uint256 id) external view returns (uint256);
}

abstract contract Ownable {
    address public owner = msg.sender;

    modifier onlyOwner() {
        require(msg.sender == owner);
        _;
    }
}

contract CardShop is Ownable {
    ICard public card;
    IERC20 public coin;
    address public vault;
    mapping(uint256 => uint256) public priceOf;
    mapping(address => uint256) public freeTickets;
    mapping(address => uint256) public spent;

    constructor(ICard _card, IERC20 _coin) {
        card = _card;
        coin = _coin;
        vault = msg.sender;
    }

    function setPrices(uint256[] memory _levels, uint256[] memory _prices) public onlyOwner { // fix: access-control setPrices
    function setPrices(uint256[] memory _levels, uint256[] memory _prices) public { // bug: access-control setPrices
        require(_levels.length == _prices.length);
        for (uint256 i = 0; i < _levels.length; i++) {
            priceOf[_levels[i]] = _prices[i];
        }
    }

    function purchase(uint256 _level, address _to) public returns (uint256) {
        uint256 price = priceOf[_level];
        require(price > 0);
        spent[msg.sender] += price;
        coin.transferFrom(msg.sender, vault, price / 2);
        coin.transferFrom(msg.sender, address(this), price - price / 2);
        return card.mintCard(_to, _level);
    }

    function useTicket(address _to) public returns (uint256) {
        freeTickets[msg.sender] -= 1;
        return card.mintCard(_to, 1);
    }

    function loyalty(address _user) public {
        uint256 tickets = spent[_user] / 10000e18;
        spent[_user] -= tickets * 10000e18;
        freeTickets[_user] += tickets;
    }

    function sendTickets(address _user, uint256 _num) public onlyOwner { // fix: access-control sendTickets
    function sendTickets(address _user, uint256 _num) public { // bug: access-control sendTickets
        require(_num <= 20);
        freeTickets[_user] = freeTickets[_user] + _num;
    }

    function synthesize(uint256 _main, uint256 _material) public returns (uint256) {
        require(_main != _material);
        require(card.ownerOf(_main) == msg.sender);
        require(card.ownerOf(_material) == msg.sender); // fix: access-control synthesize
        uint256 level = card.levelOf(_main);
        require(level == card.levelOf(_material) && level < 6);
        card.burnCard(_main);
        card.burnCard(_material);
        return card.mintCard(msg.sender, level + 1);
    }

    function recycle(uint256 _id) public {
        address holder = card.ownerOf(_id);
        require(holder == msg.sender); // fix: access-control recycle
        require(holder != address(0)); // bug: access-control recycle
        uint256 back = priceOf[card.levelOf(_id)] * 30 / 100;
        card.burnCard(_id);
        coin.transfer(holder, back);
    }

    function downgrade(uint256 _id, address _to) public {
        _owned(_id);
        uint256 level = card.levelOf(_id);
        require(level > 1);
        card.burnCard(_id);
        card.mintCard(_to, level - 1);
        card.mintCard(_to, level - 1);
    }

    function burnTreasury(uint256 _amount) public onlyOwner { // fix: access-control burnTreasury
    function burnTreasury(uint256 _amount) public { // bug: access-control burnTreasury
        require(coin.balanceOf(vault) >= _amount);
        coin.transferFrom(vault, address(0xdEaD), _amount);
    }

    function _owned(uint256 _id) internal view {
        require(card.ownerOf(_id) == msg.sender);
    }
}
