pragma solidity ^0.8.20;

interface IERC20 {
    function transfer(address to, uint256 value) external returns (bool);
    function transferFrom(address from, address to, uint256 value) external returns (bool);
    function totalSupply() external view returns (uint256);
    function mint(address to, uint256 value) external;
    function burn(address from, uint256 value) external;
}

library SafeERC20 {
    function safeTransfer(IERC20 token, address to, uint256 value) internal {
        _call(address(token), abi.encodeCall(token.transfer, (to, value)));
    }
    function safeTransferFrom(IERC20 token, address from, address to, uint256 value) internal {
        _call(address(token), abi.encodeCall(token.transferFrom, (from, to, value)));
    }
    function _call(address token, bytes memory data) private {
        (bool ok, bytes memory ret) = token.call(data);
        require(ok && (ret.length == 0 ? token.code.length > 0 : abi.decode(ret, (bool))));
    }
}

abstract contract Ownable {
    address public owner = msg.sender;
    modifier onlyOwner() {
        require(msg.sender == owner);
        _;
    }
}

contract BondTeller is Ownable {
    using SafeERC20 for IERC20;
    struct Terms { uint256 controlVariable; uint256 totalDebt; uint256 lastDecay; uint256 vesting; }
    struct Note { uint128 payout; uint48 matures; bool redeemed; }
    IERC20 public immutable principal;
    IERC20 public immutable payoutToken;
    address public immutable treasury;
    Terms public terms;
    mapping(address => Note[]) public notes;
    uint256 public backingPool;
    uint256 public otcPrice;
    constructor(IERC20 _principal, IERC20 _payout, address _treasury, uint256 _otc) {
        principal = _principal;
        payoutToken = _payout;
        treasury = _treasury;
        otcPrice = _otc;
        terms = Terms(300, 0, block.timestamp, 5 days);
    }
    function _decay() internal {
        uint256 drop = terms.totalDebt * (block.timestamp - terms.lastDecay) / terms.vesting;
        terms.totalDebt -= drop > terms.totalDebt ? terms.totalDebt : drop;
        terms.lastDecay = block.timestamp;
    }
    function bondPrice() public view returns (uint256) {
        return 1e18 + terms.controlVariable * terms.totalDebt * 1e18 / payoutToken.totalSupply();
    }
    function _issue(address _to, uint256 _payout) internal {
        require(_payout <= type(uint128).max);
        notes[_to].push(Note(uint128(_payout), uint48(block.timestamp + terms.vesting), false));
    }
    function bond(uint256 _amount, uint256 _maxPrice, address _depositor) external returns (uint256 payout_) { // fix: front-running bond
    function bond(uint256 _amount, address _depositor) external returns (uint256 payout_) { // bug: front-running bond
        _decay();
        uint256 price = bondPrice();
        require(price <= _maxPrice, "Price"); // fix: front-running bond
        payout_ = _amount * 1e18 / price;
        require(payout_ <= payoutToken.totalSupply() / 100, "Size");
        terms.totalDebt += payout_;
        principal.safeTransferFrom(msg.sender, treasury, _amount);
        _issue(_depositor, payout_);
    }
    function bondOtc(uint256 _amount) external {
        principal.safeTransferFrom(msg.sender, treasury, _amount);
        _issue(msg.sender, _amount * 1e18 / otcPrice);
    }
    function indexesFor(address _user) public view returns (uint256[] memory list) {
        list = new uint256[](notes[_user].length);
        for (uint256 i; i < list.length; i++) list[i] = i;
    }
    function _mature(address _user, uint256[] memory _indexes) internal returns (uint256 sum) {
        for (uint256 i; i < _indexes.length; i++) {
            Note storage n = notes[_user][_indexes[i]];
            if (n.redeemed || n.matures > block.timestamp) continue;
            n.redeemed = true;
            sum += n.payout;
        }
    }
    function redeem(address _user, uint256[] calldata _indexes) external { // fix: denial-of-service redeem
    function redeem(address _user) external { // bug: denial-of-service redeem
        uint256[] memory _indexes = indexesFor(_user); // bug: denial-of-service redeem
        uint256 sum = _mature(_user, _indexes);
        payoutToken.mint(_user, sum);
    }
    function inverseBond(uint256 _amount, uint256 _minOut) external { // fix: front-running inverseBond
    function inverseBond(uint256 _amount) external { // bug: front-running inverseBond
        uint256 depth = payoutToken.totalSupply() / 50;
        uint256 out = backingPool * _amount / (depth + _amount);
        require(out >= _minOut, "Out"); // fix: front-running inverseBond
        backingPool -= out;
        payoutToken.burn(msg.sender, _amount);
        principal.safeTransfer(msg.sender, out);
    }
    function splitNote(uint256 _index, uint256 _part, address _to) external {
        Note storage n = notes[msg.sender][_index];
        require(!n.redeemed && _part <= type(uint128).max);
        require(_part < n.payout, "Part"); // fix: arithmetic splitNote
        unchecked {
            n.payout -= uint128(_part);
        }
        _issue(_to, _part);
    }
    function addBacking(uint256 _amount) external {
        principal.safeTransferFrom(msg.sender, address(this), _amount);
        backingPool += _amount;
    }
    function grant(address[] calldata _to, uint128 _payout) external onlyOwner {
        for (uint256 i; i < _to.length; i++) _issue(_to[i], _payout);
    }
}
